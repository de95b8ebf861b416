"""Takes the lines of text from a PDF page, each with its place and its type."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

import pypdfium2.raw as pdfium

from rejoinder.knowledge.importers.text import one_line

# PDFium marks a hyphen that ends a line with \x02, and puts no line break after it.
_LINE = re.compile(r"[^\s\x02][^\r\n\x02]*\x02?")
_BOLD = re.compile(rb"bold|black|heavy|demi|CMBX|-medi$", re.IGNORECASE)
_MONOSPACED = re.compile(rb"mono(?!type)|courier|consol|menlo|CMTT", re.IGNORECASE)
_BULLET = re.compile(r"^([•◦▪▫■□●○‣⁃∙·➢►✓\ue000-\uf8ff]\s*|[-–*]\s+)(?=\S)")  # Word's are private characters.
_MARKER = re.compile(r"\W|o|\(?(\d{1,3}(\.\d+)*[.)]?|[a-z][.)])")
_CELL_GAP = 1.2  # In font sizes.


@dataclass(frozen=True, slots=True)
class Line:
    cells: tuple[str, ...]  # Its text, split where there is a wide gap. A bullet is always "• ".
    page: int
    left: float
    right: float
    baseline: float  # Up from the foot of the page.
    size: float
    is_bold: bool
    is_code: bool
    in_margin: bool

    @property
    def text(self) -> str:
        return " ".join(self.cells)


def page_lines(page: Any, number: int) -> Iterator[Line]:
    letters = page.get_textpage()
    # Letter by letter, since the indexes of the page's text as a whole do not match those of its letters.
    handle = letters.raw
    text = "".join(
        chr(min(pdfium.FPDFText_GetUnicode(handle, i), 0x10FFFF)) for i in range(letters.count_chars())
    )
    _, foot, _, head = page.get_bbox()
    dots = _dots(page)
    columns: list[float] = []
    for match in _LINE.finditer(text):
        words = [(match.start() + w.start(), match.start() + w.end()) for w in re.finditer(r"\S+", match[0])]
        samples = sorted({words[0][0], words[len(words) // 2][0], words[-1][0]})
        sizes, baselines, fonts = zip(*(_type_at(handle, index) for index in samples), strict=True)
        size, baseline = round(median(sizes), 1), median(baselines)
        edges = [(_box(letters, start)[0], _box(letters, end - 1)[2]) for start, end in words]
        left, right = edges[0][0], edges[-1][1]
        cells, columns = _cells([text[start:end] for start, end in words], edges, size, columns)
        if not cells or size <= 0:
            continue
        is_code = all(map(_MONOSPACED.search, fonts))
        dotted = [x for x, y in dots if 0 < left - x < 2 * size and 0 < y - baseline < 0.7 * size]
        if dotted or not is_code:
            cells[0] = f"• {cells[0]}" if dotted else _BULLET.sub("• ", cells[0])
        in_margin = min(baseline - foot, head - baseline) < 0.13 * (head - foot)
        is_bold = all(map(_BOLD.search, fonts))
        yield Line(
            tuple(cells), number, min([left, *dotted]), right, baseline, size, is_bold, is_code, in_margin
        )


def has_pictures(page: Any) -> bool:
    return any(True for _ in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))


def _box(letters: Any, index: int) -> Any:
    return letters.get_charbox(index, loose=True)


def _type_at(handle: Any, index: int) -> tuple[float, float, bytes]:
    """A letter's size, baseline and font. Many programs set every font at size 1, and scale it."""
    matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetMatrix(handle, index, matrix)
    pdfium.FPDFText_GetCharOrigin(handle, index, x, y)
    pdfium.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return (
        abs(pdfium.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d),
        y.value,
        name.value,
    )


def _cells(
    words: list[str], edges: list[tuple[float, float]], size: float, above: list[float]
) -> tuple[list[str], list[float]]:
    """And where they start, since a narrower gap will do under a cell of the line above."""
    cells, columns = [words[0]], []
    for word, (left, _), (_, before) in zip(words[1:], edges[1:], edges, strict=False):
        gap = _CELL_GAP / 3 if any(abs(left - column) < 1 for column in above) else _CELL_GAP
        if left - before > gap * size and not (len(cells) == 1 and _MARKER.fullmatch(cells[0])):
            cells.append(word)
            columns.append(left)
        else:
            cells[-1] += f" {word}"
    # A letter beyond 16 bits may come in two halves.
    whole = (cell.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") for cell in cells)
    return [line for cell in whole if (line := one_line(cell.replace("\x02", "-")))], columns


def _dots(page: Any) -> list[tuple[float, float]]:
    """Browsers draw a list's bullets as shapes. A page with very many is a drawing."""
    shapes = (shape.get_bounds() for shape in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1))
    dots = [
        (left, (top + bottom) / 2)
        for left, bottom, right, top in shapes
        if 2 < right - left < 7 and abs((right - left) - (top - bottom)) < 0.5
    ]
    return dots if len(dots) < 200 else []
