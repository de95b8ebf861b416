"""Reads CSV, TSV or JSON Lines as columns, whether or not the file names them."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rejoinder.bot.pairs.columns import columns_of
from rejoinder.bot.pairs.labels import Column
from rejoinder.knowledge.dialogs.formats.grids import first_lines
from rejoinder.knowledge.dialogs.formats.json_lines import is_json
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.json_file import json_values
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes
from rejoinder.knowledge.importers.separated import (
    plain_lines,
    quoted_lines,
    quotes_are_text,
    without_padding,
)
from rejoinder.knowledge.importers.table import Line
from rejoinder.knowledge.importers.text import decode, one_line, unfenced

_MOST_COLUMNS = 200
_LEAST_LIKELY_IN_TEXT_FIRST = "\t|;,"
_AS_REGULAR = 0.8  # A title or a faulty row must not hand the file to another separator.


def read_columns(file: TextFile) -> list[Column]:
    if file.path.stat().st_size > MAX_FILE_BYTES:
        raise FileError(
            f"it is over the limit of {megabytes(MAX_FILE_BYTES)} for a file of pairs. Take a part."
        )
    text = unfenced(decode(file.path.read_bytes()))
    if not text.strip():
        raise FileError("the file is empty.")
    as_json = is_json(file) or file.path.suffix.lower() in (".jsonl", ".ndjson")
    lines = _json_lines(text) if as_json else _separated_lines(text, _separator(file))
    if any(len(line.cells) > _MOST_COLUMNS for line in lines):
        raise FileError(f"it has more than the limit of {_MOST_COLUMNS} columns.")
    tidied = [Line(line.place, list(map(one_line, line.cells))) for line in lines]
    return columns_of(tidied, named=as_json)


def _separator(file: TextFile) -> str:
    """The one that cuts most rows into the same number of cells."""
    shares = {mark: _regularity(first_lines(file, mark)) for mark in _LEAST_LIKELY_IN_TEXT_FIRST}
    shares["\t"] = max(shares["\t"], _regularity(list(plain_lines(file.head))))
    return next(mark for mark, share in shares.items() if share >= _AS_REGULAR * max(shares.values()))


def _regularity(lines: list[Line]) -> float:
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    return max(widths.values()) / len(lines) if widths else 0


def _separated_lines(text: str, separator: str) -> list[Line]:
    if separator == "\t":
        plain = list(plain_lines(text.split("\n")))
        rows = [line for line in plain if len(line.cells) > 1]
        if rows and quotes_are_text(plain[plain.index(rows[0]) :], len(rows[0].cells)):
            return plain
    return list(quoted_lines(io.StringIO(without_padding(text, separator)), separator))


def _json_lines(text: str) -> list[Line]:
    """The first line holds the keys. Lists and objects inside a record are no columns."""
    records = [
        (place, {key.strip().casefold(): _cell(value) for key, value in record.items()})
        for place, record in _records(text)
    ]
    keys = list(dict.fromkeys(key for _, record in records for key in record))[: _MOST_COLUMNS + 1]
    return [
        Line("the keys", keys),
        *(Line(place, [each.get(key, "") for key in keys]) for place, each in records),
    ]


def _records(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for place, value in json_values(text):
        items = enumerate(value, 1) if isinstance(value, list) else [(0, value)]
        for number, record in items:
            within = f"{place}, item {number}" if number else place
            if not isinstance(record, dict):
                raise FileError(f"{within}: it is not an object with two texts and a label.")
            yield within, record


def _cell(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""
