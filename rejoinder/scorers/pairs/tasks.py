"""Labelled pairs of texts, as one of three kinds of task."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from rejoinder.errors import RejoinderError

Item = TypeVar("Item")
Pair = tuple[str, str]
Kind = Literal["ranking", "similarity", "entailment"]

_DISTRACTORS = 9


class PairError(RejoinderError):
    """Mend the pairs, or choose a scorer or an option that suits them."""


@dataclass(frozen=True, slots=True)
class Target:
    """What a scorer's scores mean."""

    kind: Kind
    classes: tuple[str, ...] = ()  # Entailment gives a probability for each.
    low: float = 0  # Similarity is on the scale of its labels.
    high: float = 1


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()

    @property
    def pairs(self) -> list[Pair]:
        return [(self.text, candidate) for candidate in (*self.right, *self.wrong)]


@dataclass(frozen=True, slots=True)
class RankingTask:
    kind: ClassVar[Kind] = "ranking"
    questions: tuple[Question, ...]

    @classmethod
    def of(cls, pairs: Iterable[Pair], rights: Iterable[bool]) -> "RankingTask":
        """Pairs with the same first text are the candidates for one question."""
        sides: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for (question, candidate), right in zip(pairs, rights, strict=True):
            sides[question][not right].append(candidate)
        return cls(
            tuple(Question(text, tuple(right), tuple(wrong)) for text, (right, wrong) in sides.items())
        )

    @property
    def pairs(self) -> list[Pair]:
        return [pair for question in self.questions for pair in question.pairs]

    @property
    def contested(self) -> tuple[Question, ...]:
        """The questions on which one order is better than another."""
        return tuple(each for each in self.questions if each.right and each.wrong)

    def as_test(self) -> "RankingTask":
        """Where no wrong candidates are given, other questions' answers stand in, the same ones each time."""
        if self.contested:
            return RankingTask(self.contested)
        answers = sorted({answer for each in self.questions for answer in each.right})
        draw, questions = random.Random(0), []
        for each in self.questions:
            drawn = draw.sample(answers, min(_DISTRACTORS + len(each.right), len(answers)))
            wrong = [answer for answer in drawn if answer not in each.right][:_DISTRACTORS]
            questions.append(Question(each.text, each.right, tuple(wrong)))
        return RankingTask(RankingTask(tuple(questions)).contested)

    def target(self) -> Target:
        answers = {answer for each in self.questions for answer in each.right}
        if not (self.contested or any(0 < len(set(each.right)) < len(answers) for each in self.questions)):
            raise PairError(
                "Ranking needs a question with a right answer, and a wrong one to set against it."
            )
        return Target(self.kind)


@dataclass(frozen=True, slots=True)
class SimilarityTask:
    kind: ClassVar[Kind] = "similarity"
    pairs: tuple[Pair, ...]
    labels: tuple[float, ...]

    def target(self) -> Target:
        if len(set(self.labels)) < 2:
            raise PairError("Similarity needs pairs with at least two different scores.")
        return Target(self.kind, low=min(self.labels), high=max(self.labels))


@dataclass(frozen=True, slots=True)
class EntailmentTask:
    kind: ClassVar[Kind] = "entailment"
    pairs: tuple[Pair, ...]
    labels: tuple[str, ...]

    def target(self) -> Target:
        if len(set(self.labels)) < 2:
            raise PairError("Entailment needs pairs of at least two different classes.")
        return Target(self.kind, classes=tuple(sorted(set(self.labels))))


Task = RankingTask | SimilarityTask | EntailmentTask


def distinct_rows(items: Iterable[Item]) -> tuple[list[Item], list[int]]:
    """Each item once, and where each of those given is among them."""
    places: dict[Item, int] = {}
    rows = [places.setdefault(item, len(places)) for item in items]
    return list(places), rows
