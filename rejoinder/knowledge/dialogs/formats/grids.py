"""Finds a table's separator and header, in text or in a workbook, and streams the rows under it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes
from rejoinder.knowledge.importers.separated import (
    SEPARATORS,
    plain_lines,
    quoted_lines,
    quotes_are_text,
    without_padding,
)
from rejoinder.knowledge.importers.table import HEADER_SEARCH_ROWS, Line, filled

IsHeader = Callable[[Sequence[str]], bool]


@dataclass(frozen=True, slots=True)
class Grid:
    header: Sequence[str]
    body: Iterator[Line]


def first_lines(file: TextFile, separator: str) -> list[Line]:
    return list(islice(quoted_lines(file.head, separator, strict=False), HEADER_SEARCH_ROWS))


def all_lines(file: TextFile, separator: str, log: ReadingLog) -> Iterator[Line]:
    text = (without_padding(line, separator) if '" ' in line else line for line in file.lines(log.advance))
    return quoted_lines(text, separator)


def text_grid(file: TextFile, is_header: IsHeader, log: ReadingLog) -> Grid | None:
    """The right separator is the one that reveals a header."""
    found = [
        (index, separator, len(line.cells))
        for separator in SEPARATORS
        for index, line in enumerate(first_lines(file, separator))
        if is_header(line.cells)
    ]
    if not found:
        return None
    index, separator, width = min(found, key=lambda each: each[0])
    if separator == "\t" and quotes_are_text(islice(plain_lines(file.lines()), index, None), width):
        return find_grid(plain_lines(file.lines(log.advance)), is_header, log)
    return find_grid(all_lines(file, separator, log), is_header, log)


def find_grid(lines: Iterable[Line], is_header: IsHeader, log: ReadingLog) -> Grid | None:
    remaining = iter(lines)
    above: list[str] = []
    for line in islice(remaining, HEADER_SEARCH_ROWS):
        if is_header(line.cells):
            for place in above:
                log.skip(place, "a row above the header")
            return Grid(line.cells, (row for row in remaining if row.cells != line.cells))
        if sum(map(bool, line.cells)) > 2:  # Fewer cells are a title.
            above.append(line.place)
    return None


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # The second is old, or has a password.


def sheets_of(path: Path, log: ReadingLog) -> Iterator[tuple[str, list[Line]]]:
    """Each visible sheet's place and rows. A workbook cannot be streamed, so it has a limit."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    from rejoinder.knowledge.importers.sheets import cells_of, opened

    if path.stat().st_size > MAX_FILE_BYTES:
        raise FileError(
            f"it is over the limit of {megabytes(MAX_FILE_BYTES)} for a workbook. Save it as CSV."
        )
    with opened(path.read_bytes()) as (workbook, _):
        sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        for number, about in enumerate(sheets, 1):
            place = f"sheet {number}"  # Its name may be a customer's.
            if about.visible != SheetVisibleEnum.Visible:
                log.skip(place, "a hidden sheet")
                continue
            grid = cells_of(workbook.get_sheet_by_name(about.name, load_merged_cells=True))
            prefix = f"{place}, " if len(sheets) > 1 else ""
            yield place, list(filled(Line(f"{prefix}row {row}", cells) for row, cells in enumerate(grid, 1)))
