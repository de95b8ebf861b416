"""Opens an Excel workbook within the limits, and gives its cells as text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, megabytes

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")


@contextmanager
def opened(data: bytes) -> Iterator[tuple[CalamineWorkbook, bytes]]:
    """The workbook, and the XML of its styles."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
            styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            yield workbook, styles
    except (
        zipfile.BadZipFile,
        zlib.error,
        CalamineError,
        KeyError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise FileError(
            "it is not a readable Excel workbook. It may be damaged, protected by a password "
            "or another kind of file under this name. Save it again as .xlsx."
        ) from error


def cells_of(sheet: CalamineSheet) -> list[list[str]]:
    grid = [[_cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    # A cell merged down beside several rows belongs to each of them.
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


def _check_size(archive: zipfile.ZipFile) -> None:
    archive.getinfo("xl/workbook.xml")  # Other kinds of spreadsheet would escape the checks below.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise FileError(f"it unpacks to more than the limit of {megabytes(MAX_UNPACKED_BYTES)}.")
    # A sheet is loaded as a full rectangle, so one stray cell in a far corner could take all memory.
    for member in archive.infolist():
        with archive.open(member) as file:
            places = _FILLED_CELL.findall(file.read(member.file_size))
        height = max((int(row) for _, row in places), default=0)
        last_column = max((column for column, _ in places), key=lambda name: (len(name), name), default=b"")
        width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(last_column)))
        if height * width > MAX_SHEET_CELLS:
            raise FileError(
                f"a sheet reaches column {last_column.decode()} and row {height:,}, over the limit of "
                f"{MAX_SHEET_CELLS:,} cells. Delete the stray cells."
            )
