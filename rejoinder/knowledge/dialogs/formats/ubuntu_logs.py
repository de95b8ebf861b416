"""Reads the Ubuntu Dialogue Corpus's raw logs: time, from, to and text. Whoever opens one is the customer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Conversation, Message
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.dialogs.records import Role
from rejoinder.knowledge.importers.fields import spelling
from rejoinder.knowledge.importers.separated import plain_lines

_LOG_LINE = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:[\d:.Z+-]+\t[^\t]*\t[^\t]*\t")
_JOINED_COLUMNS = {"folder", "dialogueid", "date", "from", "to", "text"}


def is_log(file: TextFile) -> bool:
    return bool(_LOG_LINE.match(next(filter(str.strip, file.head), "")))


def read_log(file: TextFile, name: str, log: ReadingLog) -> Conversation:
    """One file is one conversation."""
    said: list[tuple[Role, str]] = []
    nicks: list[str] = []
    for line in plain_lines(file.lines()):
        if len(line.cells) < 4:
            log.skip(f"{name}, {line.place}", "a line that is not time, from, to and text")
            continue
        _, speaker, addressee, *text = line.cells
        nicks += [speaker, addressee]
        said.append(("user" if speaker.casefold() == nicks[0].casefold() else "assistant", " ".join(text)))
    return Conversation(name, name, said, sorted(set(nicks) - {""}))


def is_joined_logs(header: Sequence[str]) -> bool:
    """Whether it is the header of many logs in one table."""
    return set(map(spelling, header)) >= _JOINED_COLUMNS


def as_strangers(messages: Iterable[Message]) -> Iterator[Message]:
    """On IRC anyone may ask today and answer tomorrow, and a nick such as "admin" is no role."""
    return (replace(message, side="peer") for message in messages)
