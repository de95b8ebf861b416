"""Wrong answers against coverage, as the threshold falls."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.budget.calibration import LOWEST_THRESHOLD
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.outcomes import Outcome

_MOST_POINTS = 80


@dataclass(frozen=True, slots=True)
class Point:
    answers: int
    mistakes: int
    answerable: int

    @property
    def wrong(self) -> Share:
        return Share.counted(self.mistakes, self.answers)

    @property
    def coverage(self) -> Share:
        return Share.counted(self.answers - self.mistakes, self.answerable)


def point_at(outcomes: Sequence[Outcome], threshold: float) -> Point:
    answers = [each for each in outcomes if each.is_answered_at(threshold)]
    mistakes = sum(not each.right_first for each in answers)
    return Point(len(answers), mistakes, sum(each.expected is not None for each in outcomes))


def curve(outcomes: Sequence[Outcome]) -> list[Point]:
    """From the surest answers to the last that any budget allows."""
    confidences = [each.decision.confidence for each in outcomes if each.is_answered_at(LOWEST_THRESHOLD)]
    if not confidences:
        return []
    thresholds = np.unique(np.quantile(confidences, np.linspace(0, 1, _MOST_POINTS), method="nearest"))
    return [point_at(outcomes, threshold) for threshold in thresholds[::-1]]
