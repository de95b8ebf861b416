"""Reads CSV and TSV, whichever separator they really use."""

import io
import re
from collections.abc import Iterator, Sequence

from rejoinder.knowledge.errors import FaqFileError, FileError
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.separated import (
    HEADER_SEARCH_CHARACTERS,
    SEPARATORS,
    plain_lines,
    quoted_lines,
    quotes_are_text,
    without_padding,
)
from rejoinder.knowledge.importers.table import Header, Line, find_header, no_header_error, table_rows
from rejoinder.knowledge.importers.text import decode, quoted, tidy, unfenced
from rejoinder.knowledge.records import Skipped

_FORMULA_GUARD = re.compile(r"'+[=+\-@]")  # What `export` puts before text that looks like a formula.


def read_rows(data: bytes) -> Iterator[Row | Skipped]:
    if data.startswith(b"PK\x03\x04"):
        raise FaqFileError(
            "it is a workbook or an archive, not text. If it is from Excel, rename it to .xlsx."
        )
    text = unfenced(decode(data))
    separator, header = _find_separator(text[:HEADER_SEARCH_CHARACTERS])
    lines = _tab_lines(text, header) if separator == "\t" else list(_quoted_lines(text, separator))
    _check_widths(lines[header.index + 1 :], header, separator)
    return table_rows([Line(line.place, list(map(_unguarded, line.cells))) for line in lines], header)


def _find_separator(start: str) -> tuple[str, Header]:
    """The right separator is the one that reveals a header."""
    headers = {mark: find_header(_quoted_lines(start, mark, strict=False)) for mark in SEPARATORS}
    found = [(mark, header) for mark, header in headers.items() if header]
    if not found:
        likeliest = max(SEPARATORS, key=start.lstrip().partition("\n")[0].count)
        raise no_header_error(_quoted_lines(start, likeliest, strict=False))
    return min(found, key=lambda pair: pair[1].index)


def _quoted_lines(text: str, separator: str, *, strict: bool = True) -> Iterator[Line]:
    text = without_padding(text, separator) if strict else text
    return quoted_lines(io.StringIO(text), separator, strict=strict)


def _tab_lines(text: str, header: Header) -> list[Line]:
    plain = list(plain_lines(text.split("\n")))
    if not quotes_are_text(plain[header.index :], len(header.names)):
        return list(_quoted_lines(text, "\t"))
    if header.layout.from_qna_maker:
        return plain
    try:
        lines = list(_quoted_lines(text, "\t"))
    except FileError:
        return plain
    for line in lines[header.index :]:
        if any("\n" in cell for cell in line.cells):
            raise FaqFileError(
                f"{line.place}: a quote opens a cell that runs on over lines which look like rows. "
                "Close the quote, or save the file as CSV."
            )
    return lines


def _check_widths(body: Sequence[Line], header: Header, separator: str) -> None:
    """A separator inside an unquoted cell cuts its text short and shifts the cells after it."""
    named = max(index for index, name in enumerate(header.names) if tidy(name)) + 1
    usual = len(header.names)
    # Shifted text can hide in a last column that is usually empty; only the count of cells gives it away.
    counts_matter = header.layout.single["answer"] < named - 1 and any(
        len(line.cells) == usual for line in body
    )
    for line in body:
        extra = [cell for cell in line.cells[named:] if tidy(cell)]
        if extra or (counts_matter and len(line.cells) > usual and tidy(line.cells[named - 1])):
            raise FaqFileError(
                f"{line.place}: it has more cells than the header's {named} columns, near "
                f"{quoted(extra[0] if extra else line.cells[named - 1])}. "
                f"Put double quotes around any text that holds a {SEPARATORS[separator]}."
            )


def _unguarded(cell: str) -> str:
    return cell[1:] if _FORMULA_GUARD.match(cell) else cell
