"""Finds the header of a table, whatever file it came from, and reads the rows under it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers.fields import Layout, Row, find_layout
from rejoinder.knowledge.importers.text import quoted, tidy
from rejoinder.knowledge.records import Skipped

HEADER_SEARCH_ROWS = 50


@dataclass(frozen=True, slots=True)
class Line:
    place: str
    cells: Sequence[str]


@dataclass(frozen=True, slots=True)
class Header:
    index: int
    names: Sequence[str]
    layout: Layout


def filled(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in lines if any(map(tidy, line.cells)))


def find_header(lines: Iterable[Line]) -> Header | None:
    """The first line that names a question column and an answer column. Titles may come before it."""
    for index, line in enumerate(islice(lines, HEADER_SEARCH_ROWS)):
        layout = find_layout(line.place, line.cells, tabular=True)
        if layout.is_faq:
            return Header(index, line.cells, layout)
    return None


def no_header_error(lines: Iterable[Line]) -> FaqFileError:
    widest = max(islice(lines, 5), key=lambda line: sum(map(bool, line.cells)), default=None)
    found = f" ({widest.place} has {', '.join(map(quoted, widest.cells[:8]))})" if widest else ""
    return FaqFileError(
        f"no header row names a question column and an answer column{found}. "
        "Call the two columns 'question' and 'answer'."
    )


def table_rows(lines: Sequence[Line], header: Header, sheet: str = "") -> Iterator[Row | Skipped]:
    layout, width = header.layout, len(header.names)
    for line in lines[: header.index]:
        answer = layout.single["answer"]
        if len(line.cells) > answer and tidy(line.cells[answer]) and sum(map(bool, line.cells)) > 1:
            yield Skipped(line.place, "it is above the header row")
    body = [line for line in lines[header.index + 1 :] if line.cells != header.names]
    for line in body:
        yield layout.row(line.place, [*line.cells, *[""] * (width - len(line.cells))])
    for index in layout.unused:
        if any(index < len(line.cells) and tidy(line.cells[index]) for line in body):
            name = quoted(header.names[index]) if tidy(header.names[index]) else index + 1
            yield Skipped(f"{sheet}column {name}", "it is not a column that Rejoinder uses")
