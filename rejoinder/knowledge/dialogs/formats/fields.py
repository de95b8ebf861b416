"""Recognises the names of a message's columns or keys, and reads a message from their values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Message, Side
from rejoinder.knowledge.dialogs.formats.roles import is_aside, side_of_role, side_of_speaker
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.fields import spelling, truth
from rejoinder.knowledge.importers.text import one_line, tidy

_CONVERSATIONS = "conversation conv convo dialog dialogue chat thread ticket session case"
_SPEAKERS = "speaker author sender from user participant"


def _each(stems: str, *endings: str) -> str:
    return " ".join(stem + ending for ending in endings for stem in stems.split())


# Where a file has two spellings of one field, the earlier one wins.
_SPELLINGS = {
    "conversation": _each(_CONVERSATIONS, "id", "", "number", "no", "key", "ref", "uuid") + " id",
    "text": "text content body message messagetext messagebody messagecontent plainbody bodytext utterance "
    "comment msg value",
    "speaker": _each(_SPEAKERS, "name", "") + " name nick who sentby " + _each(_SPEAKERS, "email", "id"),
    "role": "role " + _each(_SPEAKERS, "role", "type") + " side party",
    "kind": "direction messagetype type kind parttype visibility",
    "time": "timestamp datetime createdat sentat created sent time ts createdtime senttime messagetime when",
    "date": "date day createddate sentdate messagedate",
    "order": "seq sequence turn turnid turnnumber turnindex position",
    "others": _each("to recipient customer client visitor requester contact agent assignee", "", "name"),
    "folder": "folder",
    "private": "private isprivate internal isinternal privatenote internalnote isnote",
    "public": "public ispublic",
    "inbound": "inbound incoming isinbound iscustomer fromcustomer",
    "outbound": "outbound outgoing isagent isstaff fromagent",
}
_FIELDS = {spelt: field for field, spellings in _SPELLINGS.items() for spelt in spellings.split()}
_RANKS = {spelt: rank for rank, spelt in enumerate(_FIELDS)}
_NEEDS = {
    "conversation": ("conversation",),
    "speaker": ("speaker", "role", "kind", "inbound", "outbound"),
    "text": ("text",),
}
_NOTE = re.compile(
    r"\W{0,5}((private|internal) (note|comment)\s*[:\])]|(private|internal)[\])])", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class MessageLayout:
    """Which of a table's columns, or of a record's keys, hold what."""

    columns: Mapping[str, Sequence[int]]

    @property
    def missing(self) -> list[str]:
        """What it lacks to be a row of a table of messages."""
        return [need for need, fields in _NEEDS.items() if self.columns.keys().isdisjoint(fields)]

    def others(self, values: Sequence[str]) -> str:
        """The names of people besides the speaker, one to a line."""
        return "\n".join(one_line(values[index]) for index in self.columns.get("others", ()))

    def message(self, place: str, values: Sequence[str], log: ReadingLog) -> Message | None:
        """None for what the customer never saw."""
        cells = {field: [values[index] for index in indexes] for field, indexes in self.columns.items()}
        first = {field: found[0] for field, found in cells.items()}
        roles, kinds = cells.get("role", []), cells.get("kind", [])
        speaker = one_line(next(filter(str.strip, cells.get("speaker", ())), ""))
        text = first.get("text", "")
        if any(map(is_aside, [*roles, *kinds, speaker])) or _is_private(place, cells) or _NOTE.match(text):
            log.skip(place, "a private note or a system message")
            return None
        side = _side(place, first, [*roles, *kinds]) or side_of_speaker(speaker)
        role = one_line(first.get("role", ""))
        conversation = one_line(first.get("conversation", ""))
        if conversation and first.get("folder"):
            conversation = f"{one_line(first['folder'])}/{conversation}"
        return Message(
            place,
            conversation,
            conversation,
            side or ("other" if role else "unnamed"),
            speaker or ("" if side else role),
            text,
            _time(first),
            self.others(values),
        )


@lru_cache(maxsize=1024)
def find_layout(names: tuple[str, ...]) -> MessageLayout:
    columns: dict[str, list[int]] = {}
    spelt = {index: name for index, name in enumerate(map(spelling, names)) if name in _FIELDS}
    for index in sorted(spelt, key=lambda index: _RANKS[spelt[index]]):
        columns.setdefault(_FIELDS[spelt[index]], []).append(index)
    return MessageLayout(columns)


def _side(place: str, first: Mapping[str, str], words: Sequence[str]) -> Side | None:
    # Some help desks call their own staff users, so any other sign counts for more.
    signs = [side_of_role(word) for word in words if spelling(word) != "user"]
    if (inbound := _flag(place, "inbound", first.get("inbound", ""))) is not None:
        signs.append("user" if inbound else "assistant")
    if (outbound := _flag(place, "outbound", first.get("outbound", ""))) is not None:
        signs.append("assistant" if outbound else "user")
    return next(filter(None, [*signs, *map(side_of_role, words)]), None)


def _is_private(place: str, cells: Mapping[str, Sequence[str]]) -> bool:
    return any(_flag(place, "private", cell) for cell in cells.get("private", ())) or any(
        _flag(place, "public", cell) is False for cell in cells.get("public", ())
    )


def _flag(place: str, field: str, text: str) -> bool | None:
    if not text.strip():
        return None
    if (value := truth(text)) is None:
        raise FileError(f"{place}: '{field}' must be true or false.")
    return value


def _time(first: Mapping[str, str]) -> str:
    time, date = tidy(first.get("time", "")), tidy(first.get("date", ""))
    if date and ":" in time[:3]:  # The time of day has a column of its own.
        return f"{date.removesuffix(' 00:00')} {time}"
    return time or date if first.keys() & {"time", "date"} else tidy(first.get("order", ""))
