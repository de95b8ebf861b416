"""The ways in which the bot is tried, and the figures that each gives."""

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

    @property
    def sends(self) -> bool:
        """Whether the bot chooses between answering and holding back."""
        return _WRONG in self.figures


_WRONG = Figure("wrong", "Wrong", "Wrong answers among answers given", lower_is_better=True)
_COVERAGE = Figure("coverage", "Coverage", "Right answers given, among questions that have one")

TRAFFIC = Trial(
    "traffic",
    "Labelled traffic",
    "questions",
    (
        Figure("accuracy", "Accuracy", "The right answer is first, among questions that have one"),
        _WRONG,
        _COVERAGE,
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
PARAGRAPH = Trial(
    "paragraph",
    "Reading the paragraph given",
    "questions",
    (
        Figure("f1", "F1", "The words shared with the nearest gold answer, or rightly giving none"),
        Figure("exact_match", "Exact match", "The span is a gold answer, or rightly empty"),
    ),
)
SEARCH = Trial(
    "search",
    "Searching all paragraphs",
    "questions",
    (
        Figure("search_f1", "F1", "Of the first candidate's span, among questions that have an answer"),
        _WRONG,
        _COVERAGE,
    ),
    "A question marked impossible counts as unanswerable, but is only known to be so for its own paragraph. "
    "Where another paragraph answers it, this overcounts wrong answers.",
)
VERDICTS = Trial(
    "verdicts",
    "Weighing the evidence given",
    "questions",
    (
        Figure("accuracy", "Accuracy", "It leans the right way, however unsure. No leaning is a miss"),
        Figure("balanced_accuracy", "Balanced accuracy", "The mean of the accuracies on yes and on no"),
        _WRONG,
        _COVERAGE,
    ),
)
CHOICES = Trial(
    "choices",
    "Multiple choice",
    "questions",
    (
        Figure("accuracy", "Accuracy", "The right option is the likeliest"),
        Figure("accuracy_one", "One sentence", "Accuracy where one sentence holds the answer"),
        Figure("accuracy_multiple", "Several sentences", "Accuracy where it takes several"),
    ),
    "Ties count against the bot.",
)
SENTENCES = Trial(
    "sentences",
    "Selecting the answering sentence",
    "questions",
    (
        Figure("mrr", "MRR", "The mean of one over the first right sentence's rank"),
        Figure("map", "MAP", "The mean precision at the ranks of the right sentences"),
    ),
    "Only questions with both a right and a wrong sentence count. Ties count against the bot.",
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
