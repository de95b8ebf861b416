"""Drops what a PDF prints on every page: running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator

from rejoinder.knowledge.documents.formats.pdf_lines import Line

_PAGE_NUMBER = re.compile(r"\W*(page |p\. ?)?(\d{1,4}|[ivx]{1,5})( ?(/|of) ?\d+)?\W*", re.IGNORECASE)
_LEADER = re.compile(r"(\. ?){5}\s*\w{1,4}$")  # "Descaling ........ 7", in a table of contents.


def without_furniture(pages: list[list[Line]], body_size: float) -> list[Line]:
    suspects = [line for lines in pages for line in _set_apart(lines) if line.size < 1.15 * body_size]
    seen_on = defaultdict(set)
    for line in suspects:
        for mark in _marks(line):
            seen_on[mark].add(line.page)
    enough = 2 if len(pages) <= 4 else 3
    furniture = {
        line
        for line in suspects
        if _PAGE_NUMBER.fullmatch(line.text) or any(len(seen_on[mark]) >= enough for mark in _marks(line))
    }
    return [
        line for lines in pages for line in lines if line not in furniture and not _LEADER.search(line.text)
    ]


def _set_apart(lines: list[Line]) -> Iterator[Line]:
    """The lines at the head and the foot of a page that a gap parts from the rest."""
    downwards = sorted(lines, key=lambda line: -line.baseline)
    for ordered in (downwards, downwards[::-1]):
        count = 0
        for index, line in enumerate(ordered[:4], 1):
            if not line.in_margin:
                break
            if index == len(ordered) or abs(line.baseline - ordered[index].baseline) > 1.7 * line.size:
                count = index
        yield from ordered[:count]


def _marks(line: Line) -> Iterator[Hashable]:
    """What would be the same on another page: the words, less a number that keeps pace with the pages."""
    height, text = round(line.baseline / 3), line.text[:300]
    yield height, text
    for number in re.finditer(r"\b\d{1,4}\b", text):
        offset = int(number[0]) - line.page
        yield height, text[: number.start()], offset, text[number.end() :]
        if number[0] in (line.cells[0], line.cells[-1]):  # Beside a chapter's name, which changes.
            yield height, offset
