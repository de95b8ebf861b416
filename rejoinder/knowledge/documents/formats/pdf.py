"""Reads the text of a PDF."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2

from rejoinder.knowledge.documents.formats.content import Content, Payload
from rejoinder.knowledge.documents.formats.dates import first_date
from rejoinder.knowledge.documents.formats.markdown import first_heading
from rejoinder.knowledge.documents.formats.pdf_lines import Line, has_pictures, page_lines
from rejoinder.knowledge.documents.formats.pdf_margins import without_furniture
from rejoinder.knowledge.documents.formats.pdf_markdown import bookmark_key, to_markdown
from rejoinder.knowledge.documents.formats.titles import sensible_title
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError

MAX_PAGES = 3_000
_PDFIUM = threading.Lock()  # It is not thread-safe, even across documents.
_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


def read(payload: Payload) -> Content:
    try:
        with _PDFIUM, pypdfium2.PdfDocument(payload.data) as pdf:
            pages, pictured = _pages(pdf)
            bookmarks = dict(_bookmarks(pdf))
            title, modified, created = (_property(pdf, key) for key in ("Title", "ModDate", "CreationDate"))
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise DocumentError("it is encrypted. Save a copy without the password.") from error
        raise DocumentError("it is damaged, or is not a PDF.") from error
    body_size = _body_size(pages)
    lines = without_furniture(pages, body_size)
    if not lines:
        raise DocumentError("it has no text. If it is a scan, run text recognition (OCR) on it first.")
    text = to_markdown(lines, body_size, bookmarks)
    scans = sorted(pictured - {line.page for line in lines})
    notes = [f"{_page_list(scans)}: only a picture and no text, as in a scan"] if scans else []
    title = payload.title(sensible_title(title), first_heading(text[:1000]))
    date = first_date(re.findall(r"(?:D:|^)(\d{8})", f"{modified} {created}".strip()))
    return Content([Document(title, text, payload.url, date)], skipped=notes)


def _pages(pdf: Any) -> tuple[list[list[Line]], set[int]]:
    """Each page's lines, and the numbers of the pages that have pictures."""
    if len(pdf) > MAX_PAGES:
        raise DocumentError(f"it has more than the limit of {MAX_PAGES:,} pages. Split it.")
    pages, pictured = [], set()
    for number, page in enumerate(pdf, 1):
        pages.append(list(page_lines(page, number)))
        if len(pages[-1]) < 5 and has_pictures(page):
            pictured.add(number)
        page.close()
    return pages, pictured


def _bookmarks(pdf: Any) -> Iterator[tuple[tuple[int, str], int]]:
    for bookmark in pdf.get_toc():
        target = bookmark.get_dest()
        with suppress(UnicodeError):
            if target and (page := target.get_index()) is not None:
                yield (page + 1, bookmark_key(bookmark.get_title())), bookmark.level


def _property(pdf: Any, key: str) -> str:
    with suppress(UnicodeError):
        return str(pdf.get_metadata_value(key))
    return ""


def _body_size(pages: list[list[Line]]) -> float:
    letters: Counter[float] = Counter()
    for line in (line for lines in pages for line in lines):
        letters[line.size] += len(line.text) // (10 if line.is_code else 1)
    return max(letters, key=letters.__getitem__, default=0.0)


def _page_list(numbers: list[int]) -> str:
    more = f" and {len(numbers) - 10} more" if len(numbers) > 10 else ""
    return f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:10]))}{more}"
