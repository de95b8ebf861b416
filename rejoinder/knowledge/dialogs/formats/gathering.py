"""Gathers loose messages into conversations, on disk, since a conversation's rows may lie anywhere."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby, islice
from operator import attrgetter, itemgetter

from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Conversation, Message, Side
from rejoinder.knowledge.dialogs.formats.speakers import Cast, offers_help, person, with_roles
from rejoinder.knowledge.dialogs.formats.times import Clock
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.limits import MAX_MESSAGES
from rejoinder.knowledge.importers.text import tidy

_SHARE_FOR_READING = 0.25
_FIELDS = attrgetter(*Message.__slots__)
TOO_MANY_MESSAGES = f"a conversation of more than {MAX_MESSAGES:,} messages"

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE messages (place, conversation, id, side, speaker, text, time, others);
CREATE TABLE parts (conversation, person, opens, offers);
CREATE TABLE staff (person PRIMARY KEY);
"""
_IN_ORDER = """
SELECT messages.* FROM (SELECT conversation, min(rowid) AS first FROM messages GROUP BY 1 ORDER BY 2)
CROSS JOIN messages USING (conversation) ORDER BY first, messages.rowid
"""
# Staff meet many customers, so in most of their conversations they are the one who is in the most.
# Two that they opened prove nothing: a customer may have come back.
_FIND_STAFF = """
WITH counted AS (SELECT *, count(*) OVER (PARTITION BY person) AS taken FROM parts),
compared AS (SELECT *, taken > min(taken) OVER (PARTITION BY conversation) AS busier FROM counted)
INSERT INTO staff SELECT person FROM compared GROUP BY person
HAVING avg(offers) >= 0.5 OR (avg(busier) > 0.5 AND (count(*) > 2 OR NOT min(opens)))
"""


def gathered(
    found: Iterable[Message | list[Message] | Conversation], log: ReadingLog
) -> Iterator[Conversation]:
    """A whole conversation with plain roles passes at once. The rest wait for the end of the file."""
    try:
        # SQLite unlinks a database with no name as it makes it, so not even a kill leaves the text behind.
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            spool = _Spool(database, log)
            for number, item in enumerate(found):
                if isinstance(item, Conversation):
                    yield item
                elif isinstance(item, Message):
                    spool.add(item)
                elif item and all(each.side in ("user", "assistant") and not each.time for each in item):
                    spool.sides.update(each.side for each in item)
                    yield with_roles(item, Cast(spool.sides), log)
                else:
                    for message in item:
                        spool.add(replace(message, conversation=f"list\n{number}"))
            yield from spool.conversations()
    except sqlite3.OperationalError as error:
        raise FileError(f"cannot sort its messages: {error}. Set TMPDIR to a disk with room.") from error


class _Spool:
    def __init__(self, database: sqlite3.Connection, log: ReadingLog) -> None:
        self._database, self._log = database, log
        self._clock = Clock()
        self._size = 0
        self.sides: set[Side] = set()
        database.executescript(_SCHEMA)

    def add(self, message: Message) -> None:
        if not self._size:
            self._log.begin_stage(0, _SHARE_FOR_READING)
        self._size += 1
        self.sides.add(message.side)
        self._clock.observe(message)
        row = [each if each.isascii() else tidy(each) for each in _FIELDS(message)]  # No lone surrogates.
        self._database.execute("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def conversations(self) -> Iterator[Conversation]:
        self._database.execute("CREATE INDEX by_conversation ON messages (conversation)")
        has_strangers = not self.sides.isdisjoint({"unnamed", "other"})
        if has_strangers:
            self._find_staff()
        self._log.begin_stage(_SHARE_FOR_READING, 1)
        done = 0
        for messages in self._groups():
            if len(messages) > MAX_MESSAGES:
                self._log.skip(messages[0].place, TOO_MANY_MESSAGES)
                continue
            staff = set(filter(self._is_staff, set(map(person, messages)))) if has_strangers else set()
            yield with_roles(self._clock.ordered(messages), Cast(self.sides, staff), self._log)
            self._log.advance((done := done + len(messages)) / self._size)

    def _groups(self) -> Iterator[list[Message]]:
        for _, rows in groupby(self._database.execute(_IN_ORDER), key=itemgetter(1)):
            yield [Message(*row) for row in islice(rows, MAX_MESSAGES + 1)]

    def _find_staff(self) -> None:
        for messages in self._groups():
            firsts: dict[str, Message] = {}
            for message in self._clock.ordered(messages):
                if message.speaker and message.side != "bot":
                    firsts.setdefault(person(message), message)
            parts = [
                (first.conversation, name, index == 0, offers_help(first.text))
                for index, (name, first) in enumerate(firsts.items())
            ]
            self._database.executemany("INSERT INTO parts VALUES (?, ?, ?, ?)", parts)
        self._database.execute(_FIND_STAFF)

    def _is_staff(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM staff WHERE person = ?", [name]).fetchone())
