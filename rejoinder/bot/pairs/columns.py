"""Finds a table's header, its two columns of text and its column of labels."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean

from rejoinder.bot.pairs.labels import MOST_CLASSES, Column, number
from rejoinder.knowledge.importers.table import HEADER_SEARCH_ROWS, Line
from rejoinder.scorers.pairs.tasks import Kind, PairError

_SIDE = "(?:s|sent|sentence|text|question|string)"
_FIRST = re.compile(rf"{_SIDE}[1a]|first|premise|question|qtext|query|context|anchor")
_SECOND = re.compile(rf"{_SIDE}[2b]|second|hypothesis|answer|atext|candidate|passage|reply|response|positive")
_LABEL = re.compile(r"\w*(?:label|score|judge?ment|class|similarity|relevance)")
_ID = re.compile(r"(?:pair|row|q|question|answer|doc)?(?:id|idx|index|no|number)\d?|")
_WORDS_IN_A_NAME = 3


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def columns_of(lines: Sequence[Line], named: bool = False) -> list[Column]:
    """`named` says that the first line is the header. Without one, columns go by their numbers."""
    start = 0 if named else _start(lines)
    names = list(lines[start].cells) if named or _is_header(lines[start], lines[start + 1 :]) else None
    body = [line for line in lines[start:] if list(line.cells) != names]
    if not body:
        raise PairError("it holds no pairs.")
    width = len(lines[start].cells)
    for line in body:
        if any(line.cells[width:]):
            raise PairError(
                f"{line.place}: it has more cells than the {width} of {lines[start].place}. "
                "Put double quotes around any text that holds the separator."
            )
    places = [line.place for line in body]
    return [
        Column(
            (names and names[index]) or str(index + 1),
            [line.cells[index] if index < len(line.cells) else "" for line in body],
            places,
        )
        for index in range(width)
    ]


def names_both_texts(names: Sequence[str]) -> bool:
    return all(any(side.fullmatch(_key(name)) for name in names) for side in (_FIRST, _SECOND))


def _known_names(line: Line) -> int:
    return sum(any(each.fullmatch(_key(cell)) for each in (_FIRST, _SECOND, _LABEL)) for cell in line.cells)


def _start(lines: Sequence[Line]) -> int:
    """Past any title."""
    filled = [sum(map(bool, line.cells)) for line in lines[:HEADER_SEARCH_ROWS]]
    for index, line in enumerate(lines[:HEADER_SEARCH_ROWS]):
        is_under_titles = all(count < max(filled[index], 3) for count in filled[:index])
        if is_under_titles and _known_names(line) > 1 and _is_names(line):
            return index
    for index, count in enumerate(filled):
        if count > 1:
            return index
    raise PairError("it has no two columns. Separate them with commas, tabs, semicolons or bars.")


def _is_names(line: Line) -> bool:
    return all(number(cell) is None and len(cell.split()) <= _WORDS_IN_A_NAME for cell in line.cells)


def _is_header(line: Line, below: Sequence[Line]) -> bool:
    """Names that we know, or short cells that are unlike what stands under them."""
    if not _is_names(line):
        return False
    if _known_names(line) > 1:
        return True
    under = list(zip(line.cells, zip_longest(*(each.cells for each in below), fillvalue=""), strict=False))
    if any(all(number(cell) is not None for cell in cells) for _, cells in under):
        return True
    if any(name and name in cells for name, cells in under):
        return False
    has_classes = any(
        any(cells) and len(set(cells)) <= min(MOST_CLASSES, len(cells) / 2) for _, cells in under
    )
    has_sentences = any(_mean_words(cells) > _WORDS_IN_A_NAME for _, cells in under)
    return has_classes or (has_sentences and all(re.fullmatch(r"\w*", name) for name in line.cells))


def _mean_words(cells: Sequence[str]) -> float:
    return fmean(len(cell.split()) for cell in cells)


def chosen(columns: Sequence[Column], name: str) -> Column:
    """By its name, or by its number from 1."""
    for position, column in enumerate(columns, 1):
        if _key(name) in (_key(column.name), str(position)):
            return column
    raise PairError(f"it has no column {name}. Its columns are {_listed(columns)}.")


def text_columns(columns: Sequence[Column]) -> tuple[Column, Column]:
    firsts, seconds = (
        [each for each in columns if side.fullmatch(_key(each.name))] for side in (_FIRST, _SECOND)
    )
    if len(firsts) == len(seconds) == 1:
        return firsts[0], seconds[0]
    texts = [
        each for each in _useful(columns) if not each.mostly(number) and not _LABEL.fullmatch(_key(each.name))
    ]
    if len(texts) > 2:
        texts = [each for each in texts if _mean_words(each.cells) >= 2]
    if len(texts) != 2:
        raise PairError(
            f"it is not clear which two of its columns ({_listed(columns)}) hold the texts. "
            "Name them with --texts FIRST SECOND."
        )
    return texts[0], texts[1]


def label_column(others: Sequence[Column], kind: Kind | None) -> Column | None:
    """Among the columns that do not hold the texts."""
    found = [each for each in others if _LABEL.fullmatch(_key(each.name))] or _useful(others)
    if kind:
        found = [each for each in found if each.suits(kind)] or found
    if len(found) > 1:
        raise PairError(
            f"more than one column could hold the labels ({_listed(found)}). "
            "Choose with --label COLUMN, or say what kind they are with --task."
        )
    return found[0] if found else None


def _useful(columns: Sequence[Column]) -> list[Column]:
    """Not ids, row numbers or empty columns."""
    return [
        each
        for each in columns
        if any(each.cells) and not _ID.fullmatch(_key(each.name)) and not _is_index(each)
    ]


def _is_index(column: Column) -> bool:
    """An unnamed first column of different whole numbers."""
    cells = column.cells
    return column.name == "1" and all(map(str.isdigit, cells)) and len(set(cells)) == len(cells) > 2


def _listed(columns: Sequence[Column]) -> str:
    return ", ".join(each.name[:40] for each in columns[:12])
