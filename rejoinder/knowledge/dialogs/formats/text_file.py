"""Reads a text file of any size, line by line."""

import io
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes
from rejoinder.knowledge.importers.separated import HEADER_SEARCH_CHARACTERS
from rejoinder.knowledge.importers.text import best_reading

_SAMPLE_BYTES = 2**18
_LINES_BETWEEN_NEWS = 500
_UNDECODED = re.compile("[\udc80-\udcff]")


class TextFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def head(self) -> list[str]:
        """Enough whole lines to tell the format by."""
        head, length = [], 0
        for line in self.lines():
            head.append(line)
            if (length := length + len(line)) > HEADER_SEARCH_CHARACTERS:
                break
        return head

    def lines(self, advance: Callable[[float], None] = lambda share: None) -> Iterator[str]:
        size, number = self.path.stat().st_size, 0
        with self.path.open("rb") as file, io.TextIOWrapper(file, self._encoding, "surrogateescape") as text:
            try:
                while line := text.readline(MAX_FILE_BYTES):
                    number += 1
                    if len(line) == MAX_FILE_BYTES:
                        raise FileError(f"line {number} is over the limit of {megabytes(MAX_FILE_BYTES)}.")
                    if not line.isascii() and _UNDECODED.search(line):
                        raise _mixed_encodings(f"line {number}")
                    if number % _LINES_BETWEEN_NEWS == 0:
                        advance(file.tell() / size)
                    yield line.lstrip("\ufeff")  # Joined files have a byte-order mark each.
            except UnicodeError:
                raise _mixed_encodings(f"after line {number}") from None

    @cached_property
    def _encoding(self) -> str:
        """Told by the first part that is not plain ASCII, however late it comes."""
        with self.path.open("rb") as file:
            while sample := file.read(_SAMPLE_BYTES):
                if b"\0" in sample:
                    return best_reading(sample).encoding
                # Reading on to the line's end keeps the last character whole.
                if not (sample := sample + file.readline(MAX_FILE_BYTES)).isascii():
                    return best_reading(sample).encoding
        return "utf_8"


def _mixed_encodings(place: str) -> FileError:
    return FileError(f"{place}: the text is damaged, or not in the encoding of the rest. Save it as UTF-8.")
