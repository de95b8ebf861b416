"""Reads a table with a row for each message."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rejoinder.knowledge.dialogs.formats.fields import MessageLayout, find_layout
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Message
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.table import HEADER_SEARCH_ROWS, Line
from rejoinder.knowledge.importers.text import tidy

# Rows that share such a placeholder are not one customer's.
_NO_ID = re.compile(r"|-|nan|n/?a|null|none|\\n|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)


def is_message_header(cells: Sequence[str]) -> bool:
    return not _layout(cells).missing


def no_header_error(lines: Iterable[Line]) -> FileError:
    lacks = ((line.place, _layout(line.cells).missing) for line in islice(lines, HEADER_SEARCH_ROWS))
    place, missing = min(lacks, key=lambda pair: len(pair[1]), default=("", []))
    nearest = f" ({place} has no {' or '.join(missing)} column)" if 0 < len(missing) < 3 else ""
    return FileError(
        f"it is not JSON Lines or an Ubuntu corpus file, and no row is a header of messages{nearest}. "
        "Call the columns 'conversation', 'speaker' or 'role', 'text' and, if there is one, 'time'."
    )


def read_messages(header: Sequence[str], body: Iterable[Line], log: ReadingLog) -> Iterator[Message]:
    layout = _layout(header)
    named = max(index for index, name in enumerate(header) if tidy(name)) + 1
    for line in body:
        if any(map(tidy, line.cells[named:])):
            raise FileError(
                f"{line.place}: it has more cells than the header's {named} columns. "
                "Put double quotes around any text that holds the separator."
            )
        message = layout.message(line.place, [*line.cells, *[""] * (named - len(line.cells))], log)
        if message is None:
            continue
        if _NO_ID.fullmatch(message.conversation):
            log.skip(line.place, "a row that names no conversation")
        elif not tidy(message.text):
            log.skip(line.place, "a row with no text")
        else:
            yield _with_plain_id(message)


def _layout(cells: Sequence[str]) -> MessageLayout:
    return find_layout(tuple(cell[:100] for cell in cells))


def _with_plain_id(message: Message) -> Message:
    """Data tools write the id 7 as 7.0."""
    plain = re.sub(r"^(\d+)\.0$", r"\1", unicodedata.normalize("NFKC", message.id))
    return message if plain == message.id else replace(message, conversation=plain, id=plain)
