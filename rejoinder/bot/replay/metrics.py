"""Accuracy, wrong answers, coverage and latency, with 95% intervals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv

from rejoinder.bot.replay.outcomes import ACTIONS, Outcome, action_of
from rejoinder.bot.replay.trials import answer_counts

PERCENTILES = {"median": 50, "p95": 95, "p99": 99}


@dataclass(frozen=True, slots=True)
class Share:
    """With its 95% interval. The value is None where there was nothing to count."""

    value: float | None
    low: float
    high: float

    @classmethod
    def counted(cls, count: int, of: int) -> "Share":
        """With the exact (Clopper-Pearson) interval."""
        low = float(betaincinv(count, of - count + 1, 0.025)) if count else 0.0
        high = float(betaincinv(count + 1, of - count, 0.975)) if count < of else 1.0
        return cls(count / of if of else None, low, high)

    def __str__(self) -> str:
        return "n/a" if self.value is None else f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True, slots=True)
class Metrics:
    questions: int
    accuracy: Share
    wrong: Share
    coverage: Share
    actions: dict[str, int]
    latency_ms: dict[str, float]


def measure(outcomes: Sequence[Outcome]) -> Metrics:
    counts = [answer_counts(each.expected is not None, each.answered, each.right_first) for each in outcomes]
    actions = Counter(action_of(each.decision) for each in outcomes)

    def share(name: str) -> Share:
        return Share.counted(*np.sum([each[name] for each in counts], axis=0).tolist())

    return Metrics(
        questions=len(outcomes),
        accuracy=share("accuracy"),
        wrong=share("wrong"),
        coverage=share("coverage"),
        actions={name: actions[name] for name in ACTIONS},
        latency_ms=latency_ms([each.seconds for each in outcomes]),
    )


def latency_ms(seconds: ArrayLike) -> dict[str, float]:
    """Empty where nothing was timed."""
    milliseconds = np.asarray(seconds, np.float64) * 1000
    if not len(milliseconds):
        return {}
    return {name: round(float(np.percentile(milliseconds, rank)), 2) for name, rank in PERCENTILES.items()}
