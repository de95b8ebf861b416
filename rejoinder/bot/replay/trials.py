"""The three ways in which the bot is tried, and the figures that each gives."""

from collections.abc import Sequence
from dataclasses import dataclass

from rejoinder.scorers.ranking import recalled, reciprocal_rank

Counts = dict[str, tuple[float, int]]
"""What one question adds to each figure's numerator and denominator."""

CANDIDATES = 10
_RECALLS = ((1, CANDIDATES), (2, CANDIDATES), (5, CANDIDATES), (1, 2))


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    label: str
    meaning: str
    lower_is_better: bool = False


@dataclass(frozen=True, slots=True)
class Trial:
    """Its first figure is its headline."""

    name: str
    title: str
    unit: str
    figures: tuple[Figure, ...]
    note: str = ""


_WRONG = Figure("wrong", "Wrong", "Wrong answers among answers given", lower_is_better=True)

TRAFFIC = Trial(
    "traffic",
    "Labelled traffic",
    "questions",
    (
        Figure("accuracy", "Accuracy", "The right answer is first, among questions that have one"),
        _WRONG,
        Figure("coverage", "Coverage", "Right answers given, among questions that have one"),
    ),
)
TURNS = Trial(
    "turns",
    "Turn by turn",
    "turns",
    (
        Figure("accuracy", "Accuracy", "The first suggestion agrees, among turns with a reusable reply"),
        Figure("suggested", "Suggested", "Any suggestion agrees, among turns with a reusable reply"),
        _WRONG,
        Figure("coverage", "Coverage", "Right answers given, among turns with a reusable reply"),
    ),
    "A reply counts as right only if it agrees with what the helper really said. "
    "Where several replies would do, this undercounts right answers and overcounts wrong ones.",
)
RANKING = Trial(
    "ranking",
    "Picking the real reply",
    "questions",
    (
        *(
            Figure(
                f"recall_{at}_of_{of}",
                f"Recall at {at} of {of}",
                f"The real reply is {'first' if at == 1 else f'among the best {at}'} of {of} candidates",
            )
            for at, of in _RECALLS
        ),
        Figure("mrr", "MRR", "The mean of one over the real reply's rank"),
    ),
    "Ties count against the bot. Picking among ten is far easier than finding a reply in the whole store.",
)


def answer_counts(answerable: bool, answered: bool, right_first: bool) -> Counts:
    return {
        "accuracy": (answerable and right_first, answerable),
        "wrong": (answered and not right_first, answered),
        "coverage": (answerable and answered and right_first, answerable),
    }


def ranking_counts(scores: Sequence[float]) -> Counts:
    """A question with too few candidates for a figure is left out of it."""
    counts: Counts = {
        f"recall_{at}_of_{of}": (float(recalled(scores, at, of)), 1) if len(scores) >= of else (0, 0)
        for at, of in _RECALLS
    }
    return counts | {"mrr": (float(reciprocal_rank(scores)), 1)}
