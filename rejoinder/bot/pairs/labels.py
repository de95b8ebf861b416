"""Reads a column of labels, and tells from them which kind of task they set."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rejoinder.knowledge.importers.text import quoted
from rejoinder.scorers.pairs.tasks import (
    EntailmentTask,
    Kind,
    Pair,
    PairError,
    RankingTask,
    SimilarityTask,
    Task,
)
from rejoinder.scorers.words import wording

Value = TypeVar("Value")

MOST_CLASSES = 20

_NUMBER = re.compile(r"[+-]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?", re.IGNORECASE)
_TRUTHS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


def number(cell: str) -> float | None:
    """A comma is a decimal mark: no scale of similarity runs into thousands."""
    cell = unicodedata.normalize("NFKC", cell)
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def class_name(cell: str) -> str:
    value = number(cell)
    return (wording(cell) or cell) if value is None else f"{value:g}"


def _truth(cell: str) -> bool | None:
    return _TRUTHS.get(class_name(cell))


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    cells: Sequence[str]
    places: Sequence[str]

    def mostly(self, read: Callable[[str], object]) -> bool:
        """One mistyped label must lead to a message about it, not to another kind of task."""
        return sum(read(cell) is not None for cell in self.cells) > 0.8 * len(self.cells)

    def read(self, read: Callable[[str], Value | None], expected: str) -> tuple[Value, ...]:
        values = []
        for place, cell in zip(self.places, self.cells, strict=True):
            if not cell or (value := read(cell)) is None:
                found = f"has {quoted(cell)}" if cell else "is empty"
                raise PairError(f"{place}: column {self.name} {found}, but needs {expected}.")
            values.append(value)
        return tuple(values)

    def suits(self, kind: Kind) -> bool:
        if kind == "entailment":
            return all((number(cell) or 0.0).is_integer() for cell in self.cells)
        return self.mostly(_truth if kind == "ranking" else number)


def labelled(pairs: Sequence[Pair], labels: Column, kind: Kind | None) -> Task:
    kind = kind or _kind(pairs, labels)
    if kind == "ranking":
        return RankingTask.of(pairs, labels.read(_truth, "a 0 or a 1 for ranking"))
    if kind == "similarity":
        return SimilarityTask(tuple(pairs), labels.read(number, "a number for similarity"))
    classes = labels.read(class_name, "a label")
    if len(set(classes)) > MOST_CLASSES:
        raise PairError(
            f"column {labels.name} has {len(set(classes)):,} different labels, and entailment takes "
            f"{MOST_CLASSES} at most. Name the labels' column with --label, or their kind with --task."
        )
    return EntailmentTask(tuple(pairs), classes)


def _kind(pairs: Sequence[Pair], labels: Column) -> Kind:
    numbers = {number(cell) for cell in labels.cells} - {None}
    if labels.mostly(_truth) and numbers <= {0, 1}:
        truths = labels.read(_truth, "a 0 or a 1")
        shared = sum(count for count in Counter(first for first, _ in pairs).values() if count > 1)
        return "ranking" if all(truths) or shared > len(pairs) / 2 else "entailment"
    if not labels.mostly(number):
        return "entailment"
    if numbers <= {-1, 0, 1, 2}:
        raise PairError(
            f"the few whole numbers in column {labels.name} could be classes or grades. "
            "Say --task entailment or --task similarity."
        )
    return "similarity"
