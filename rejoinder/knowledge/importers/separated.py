"""Splits lines of text into cells, for any table saved as CSV or TSV."""

import csv
import re
from collections.abc import Iterable, Iterator

from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES
from rejoinder.knowledge.importers.table import Line, filled

SEPARATORS = {",": "comma", "\t": "tab", ";": "semicolon", "|": "bar"}
HEADER_SEARCH_CHARACTERS = 100_000
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')


def quoted_lines(text: Iterable[str], separator: str, *, strict: bool = True) -> Iterator[Line]:
    csv.field_size_limit(MAX_FILE_BYTES)  # Long cells get our own message, which names the row.
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    number, first_line = 1, 1
    try:
        for cells in reader:
            yield from filled([Line(_place(number, first_line), cells)])
            number, first_line = number + 1, reader.line_num + 1
    except csv.Error as error:
        raise FileError(
            f"{_place(number, first_line)}: a quote opens a cell and does not close at the cell's end. "
            'Close it, and write any quote inside the cell twice ("").'
        ) from error


def plain_lines(text: Iterable[str]) -> Iterator[Line]:
    """Tab-separated cells in which a quote is just text."""
    numbered = enumerate(text, 1)
    return filled(Line(f"row {number}", line.removesuffix("\n").split("\t")) for number, line in numbered)


def quotes_are_text(plain: Iterable[Line], width: int) -> bool:
    """Spreadsheets quote cells in TSV. Many programs and people do not, and write a row to a line."""
    has_bare_quotes = False
    for line in plain:
        if len(line.cells) != width:
            return False
        has_bare_quotes = has_bare_quotes or any(
            '"' in cell and not _QUOTED_CELL.fullmatch(cell.strip()) for cell in line.cells
        )
    return has_bare_quotes


def without_padding(text: str, separator: str) -> str:
    """Drops blanks after a cell's closing quote, which people type and a strict reader refuses."""
    mark = re.escape(separator)
    if not re.search(rf'" +(?:{mark}|$)', text, re.MULTILINE):
        return text
    return re.sub(rf'((?:^|(?<={mark})) *+"(?:[^"]|"")*+") *', r"\1", text, flags=re.MULTILINE)


def _place(number: int, first_line: int) -> str:
    return f"row {number}" if number == first_line else f"row {number} (line {first_line})"
