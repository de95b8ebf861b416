"""Reads every sheet of an Excel workbook that holds an FAQ."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.ids import slug
from rejoinder.knowledge.importers.entries import Qualified
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.sheets import cells_of, opened
from rejoinder.knowledge.importers.table import Line, filled, find_header, no_header_error, table_rows
from rejoinder.knowledge.importers.text import one_line, quoted
from rejoinder.knowledge.records import Skipped

_PERCENT_STYLE = re.compile(rb'<xf [^<>]*numFmtId="(9|10)"|formatCode="[^"<>]*%')


def read_rows(data: bytes) -> Iterator[Row | Skipped | Qualified]:
    with opened(data) as (workbook, styles):
        items = list(_read_sheets(workbook))
    if _PERCENT_STYLE.search(styles):
        _check_fractions([item for item in items if isinstance(item, Row)])
    return iter(items)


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
        grid = cells_of(sheet)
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
