"""Writes a PDF's paragraphs as Markdown: headings, lists, tables and code."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from rejoinder.knowledge.documents.formats.pdf_lines import Line
from rejoinder.knowledge.documents.formats.pdf_paragraphs import LIST_MARKER, Paragraphs, is_row

_MAX_HEADING_LENGTH = 150
_LARGER = 1.12  # Than the body's type.
_WOULD_BE_MARKUP = re.compile(r"^(?=[#>]|```|~~~)|(?=<[a-zA-Z/!])")

Bookmarks = Mapping[tuple[int, str], int]  # From a page and a title's `bookmark_key` to its depth.


def bookmark_key(title: str) -> str:
    """Its letters, since a bookmark often lacks the heading's number."""
    return re.sub(r"[\W\d_]", "", title.casefold())


def to_markdown(lines: list[Line], body_size: float, bookmarks: Bookmarks) -> str:
    if sum(line.is_code for line in lines) > 0.8 * len(lines):  # It is just typewritten.
        lines = [replace(line, is_code=False) for line in lines]
    paragraphs = Paragraphs(lines)
    blocks = [(block, paragraphs.text(block)) for block in paragraphs]
    levels = _heading_levels(blocks, body_size, bookmarks)
    parts: list[str] = []
    indents: list[float] = []  # Where the markers of the open lists stand.
    for columns, run in groupby(enumerate(blocks), lambda item: _columns(item[1][0])):
        members = list(run)
        if columns > 1 and len(members) > 1:
            parts += _table([block[0] for _, (block, _) in members])
            continue
        for index, (block, text) in members:
            first = block[0]
            marker = None if index in levels else LIST_MARKER.match(text)
            while indents and (index in levels or first.left < indents[-1] + 0.8 * first.size):
                indents.pop()
            indent = "    " * len(indents)
            if index in levels:
                parts.append(f"\n\n{'#' * levels[index]} {_escaped(text)}")
            elif marker:
                gap = "\n" if index and index - 1 not in levels and _is_item(parts[-1]) else "\n\n"
                label = f"{marker['number']}. " if marker["number"] else "- " + marker[0].removeprefix("• ")
                parts.append(f"{gap}{indent}{label}{_escaped(text[marker.end() :])}")
                indents.append(first.left)
            elif all(line.is_code for line in block):
                fenced = ("```", *(line.text.replace("```", "` ` `") for line in block), "```")
                parts.append("\n" + "".join(f"\n{indent}{line}" for line in fenced))
            else:
                parts.append(f"\n\n{indent}{_escaped(text)}")
    return "".join(parts).strip()


def _heading_levels(
    blocks: list[tuple[list[Line], str]], body_size: float, bookmarks: Bookmarks
) -> dict[int, int]:
    """Larger type ranks higher. Among headings of one size, the bookmarks decide."""
    ranks = {}
    for index, (block, text) in enumerate(blocks):
        first = block[0]
        if len(text) > _MAX_HEADING_LENGTH or text.startswith("•") or not bookmark_key(text)[1:]:
            continue
        depth = bookmarks.get((first.page, bookmark_key(text)))
        is_large = first.size > _LARGER * body_size and not first.is_code and len(block) <= 3
        is_bold = all(line.is_bold for line in block) and first.size >= 0.95 * body_size and not is_row(first)
        if depth is not None or is_large or (is_bold and not text.endswith((".", "!", ","))):
            ranks[index] = (-round(first.size), depth)
    # A heading without a bookmark ranks with the lowest of its size.
    depths = sorted((size, depth) for size, depth in ranks.values() if depth is not None)
    lowest = dict(depths)
    filled = {index: (size, lowest.get(size, 0) if d is None else d) for index, (size, d) in ranks.items()}
    order = sorted(set(filled.values()))
    return {index: min(order.index(rank) + 1, 6) for index, rank in filled.items()}


def _columns(block: list[Line]) -> int:
    return len(block[0].cells) if len(block) == 1 and is_row(block[0]) else 1


def _table(rows: list[Line]) -> Iterator[str]:
    cells = [[_escaped(cell).replace("|", "\\|") for cell in row.cells] for row in rows]
    yield "\n"
    yield from (f"\n| {' | '.join(row)} |" for row in (cells[0], ["---"] * len(cells[0]), *cells[1:]))


def _is_item(part: str) -> bool:
    return re.match(r"\s*(-|\d+\.) ", part) is not None


def _escaped(text: str) -> str:
    return _WOULD_BE_MARKUP.sub(r"\\", text)
