"""Accuracy, wrong answers, coverage and latency, with 95% intervals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv

from rejoinder.bot.replay.outcomes import Outcome


@dataclass(frozen=True, slots=True)
class Share:
    """With its Clopper-Pearson interval. The value is None where there was nothing to count."""

    value: float | None
    low: float
    high: float

    @classmethod
    def counted(cls, count: int, of: int) -> "Share":
        low = float(betaincinv(count, of - count + 1, 0.025)) if count else 0.0
        high = float(betaincinv(count + 1, of - count, 0.975)) if count < of else 1.0
        return cls(count / of if of else None, low, high)

    def __str__(self) -> str:
        return "n/a" if self.value is None else f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True, slots=True)
class Metrics:
    questions: int
    accuracy: Share  # The right entry is first, among questions that have one.
    wrong: Share  # Among answers given.
    coverage: Share  # Right answers given, among questions that have one.
    actions: dict[str, int]
    latency_ms: dict[str, float]

    def as_json(self) -> dict[str, object]:
        shares = {"accuracy": self.accuracy, "wrong": self.wrong, "coverage": self.coverage}
        return {
            "questions": self.questions,
            **{name: share.value for name, share in shares.items()},
            "intervals": {name: [share.low, share.high] for name, share in shares.items()},
            "actions": self.actions,
            "latency_ms": self.latency_ms,
        }

    def __str__(self) -> str:
        actions = ", ".join(f"{count:,} {name}" for name, count in self.actions.items())
        latency = ", ".join(f"{name} {value:.1f} ms" for name, value in self.latency_ms.items())
        return (
            f"Questions  {self.questions:,}: {actions}\nAccuracy   {self.accuracy}\nWrong      {self.wrong}\n"
            f"Coverage   {self.coverage}\nLatency    {latency}"
        )


def measure(outcomes: Sequence[Outcome]) -> Metrics:
    in_scope = sum(each.expected is not None for each in outcomes)
    answers = [each for each in outcomes if each.answered]
    right = sum(each.right_first for each in answers)
    actions = Counter(
        "smalltalk" if each.decision.action == "answer" and not each.answered else each.decision.action
        for each in outcomes
    )
    median, p95, p99 = (
        np.percentile([each.seconds * 1000 for each in outcomes], [50, 95, 99]).round(2).tolist()
    )
    return Metrics(
        questions=len(outcomes),
        accuracy=Share.counted(sum(each.right_first for each in outcomes), in_scope),
        wrong=Share.counted(len(answers) - right, len(answers)),
        coverage=Share.counted(right, in_scope),
        actions={name: actions[name] for name in ("answer", "clarify", "handoff", "smalltalk")},
        latency_ms={"median": median, "p95": p95, "p99": p99},
    )
