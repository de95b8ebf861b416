"""Reads every sheet of an Excel workbook that holds an FAQ."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, time

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.ids import slug
from rejoinder.knowledge.importers.entries import Qualified
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, megabytes
from rejoinder.knowledge.importers.table import Line, filled, find_header, no_header_error, table_rows
from rejoinder.knowledge.importers.text import one_line, quoted
from rejoinder.knowledge.records import Skipped

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_PERCENT_STYLE = re.compile(rb'<xf [^<>]*numFmtId="(9|10)"|formatCode="[^"<>]*%')


def read_rows(data: bytes) -> Iterator[Row | Skipped | Qualified]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
            styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            items = list(_read_sheets(workbook))
    except (
        zipfile.BadZipFile,
        zlib.error,
        CalamineError,
        KeyError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise FaqFileError(
            "it is not a readable Excel workbook. It may be damaged, protected by a password "
            "or another kind of file under this name. Save it again as .xlsx."
        ) from error
    if _PERCENT_STYLE.search(styles):
        _check_fractions([item for item in items if isinstance(item, Row)])
    return iter(items)


def _check_size(archive: zipfile.ZipFile) -> None:
    archive.getinfo("xl/workbook.xml")  # Other kinds of spreadsheet would escape the checks below.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise FaqFileError(f"it unpacks to more than the limit of {megabytes(MAX_UNPACKED_BYTES)}.")
    # A sheet is loaded as a full rectangle, so one stray cell in a far corner could take all memory.
    for member in archive.infolist():
        with archive.open(member) as file:
            places = _FILLED_CELL.findall(file.read(member.file_size))
        height = max((int(row) for _, row in places), default=0)
        last_column = max((column for column, _ in places), key=lambda name: (len(name), name), default=b"")
        width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(last_column)))
        if height * width > MAX_SHEET_CELLS:
            raise FaqFileError(
                f"a sheet reaches column {last_column.decode()} and row {height:,}, over the limit of "
                f"{MAX_SHEET_CELLS:,} cells. Delete the stray cells."
            )


def _read_sheets(workbook: CalamineWorkbook) -> Iterator[Row | Skipped | Qualified]:
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    answers_by_id: dict[str, list[str]] = {}
    headerless: list[Line] = []
    has_faq = False
    for about in sheets:
        name = f"sheet {quoted(about.name)}"
        if about.visible != SheetVisibleEnum.Visible:
            yield Skipped(name, "it is hidden")
            continue
        prefix = f"{name}, " if len(sheets) > 1 else ""
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True, load_hyperlinks=True)
        grid = _grid(sheet)
        lines = list(filled(Line(f"{prefix}row {number}", cells) for number, cells in enumerate(grid, 1)))
        header = find_header(lines)
        if header:
            has_faq = True
            _reveal_hyperlinks(sheet, grid, header.layout.single, header.names)
            yield from _qualified(list(table_rows(lines, header, prefix)), about.name, answers_by_id)
        elif lines:
            headerless = headerless or lines
            yield Skipped(name, "it has no question and answer columns")
    if headerless and not has_faq:
        raise no_header_error(headerless)


def _grid(sheet: CalamineSheet) -> list[list[str]]:
    grid = [[_cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    # An answer merged down beside several questions belongs to each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        for cells in grid[top + 1 : bottom + 1]:
            if left < len(cells):
                cells[left] = grid[top][left]
    return grid


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.15g}"  # Excel keeps 15 digits.
    if isinstance(value, datetime | time):
        return str(value).removesuffix(":00")
    return str(value)


def _reveal_hyperlinks(
    sheet: CalamineSheet, grid: list[list[str]], columns: Mapping[str, int], header: Sequence[str]
) -> None:
    """A cell that shows "Read more" hides the address that matters."""
    for hyperlink in sheet.hyperlinks:
        (top, column), (bottom, _) = hyperlink.range
        if not hyperlink.target:
            continue
        target = f"{hyperlink.target}#{hyperlink.location}" if hyperlink.location else hyperlink.target
        for cells in grid[top : bottom + 1]:
            if cells is header or column >= len(cells) or not cells[column]:
                continue
            if column == columns.get("link"):
                cells[column] = target
            elif (
                column == columns["answer"]
                and target.removeprefix("mailto:").rstrip("/") not in cells[column]
            ):
                cells[column] += f"\n\n<{target.replace(' ', '%20')}>"


def _qualified(
    items: Sequence[Row | Skipped], sheet: str, answers_by_id: dict[str, list[str]]
) -> Iterator[Row | Skipped | Qualified]:
    """Sheets often each count from 1. An id that an earlier sheet used otherwise gets this sheet's name."""
    answers = {one_line(row.id): row.answer.split() for row in items if isinstance(row, Row) and row.answer}
    renamed = {
        written: f"{slug(sheet)}:{written}"
        for written, answer in answers.items()
        if written and answers_by_id.setdefault(written, answer) != answer
    }
    yield from (Qualified(written, qualified) for written, qualified in renamed.items())
    for item in items:
        if renamed and isinstance(item, Row):
            follow_ups = tuple(
                replace(f, entry_id=renamed.get(f.entry_id, f.entry_id)) for f in item.follow_ups
            )
            item = replace(item, id=renamed.get(one_line(item.id), item.id), follow_ups=follow_ups)
        yield item


def _check_fractions(rows: Sequence[Row]) -> None:
    """Only a cell's value can be read, and a customer must not be told 0.2 where the sheet shows 20%."""
    for row in rows:
        if re.fullmatch(r"0\.\d+", row.answer):
            raise FaqFileError(
                f"{row.place}: the answer is the number {row.answer}, which the sheet may show as a "
                "percentage. Write it out with a word or two, such as '20% off'."
            )
