"""What `rejoinder calibrate` found, and the gate that follows from it today."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.gate import Gate
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.scorers.odds import Correction

_LEAST_VARIANCE = 0.01

LOWEST_THRESHOLD = 0.5
"""Whatever the labels say, the bot does not send what it thinks is probably wrong."""


def default_threshold(max_error: float) -> float:
    """Most answers are far surer than the least sure one, so that one may run three times the risk."""
    return max(1 - 3 * max_error, LOWEST_THRESHOLD)


@dataclass(frozen=True, slots=True)
class Doubt:
    """How unsure the bot was of a sample of questions: one minus its confidence."""

    count: int
    mean: float
    variance: float

    @classmethod
    def of(cls, confidences: Sequence[float]) -> "Doubt":
        if not confidences:
            return cls(0, 0.0, 0.0)
        return cls(len(confidences), 1 - float(np.mean(confidences)), float(np.var(confidences)))

    def excess(self, confidences: Sequence[float]) -> float:
        """By how many standard errors another sample is more doubtful than this one."""
        variance = max(self.variance, _LEAST_VARIANCE) * (1 / len(confidences) + 1 / max(self.count, 1))
        return (1 - sum(confidences) / len(confidences) - self.mean) / math.sqrt(variance)


@dataclass(frozen=True, slots=True)
class Calibration:
    max_error: float
    threshold: float
    correction: Correction
    promised: bool  # Whether the labels were enough to bound the error.
    fingerprint: Fingerprint
    max_error_setting: float
    doubt: Doubt
    drifted: bool = False
    fitted_at: float = 0.0
    labels: int = 0  # How many it was fitted on.
    # Once traffic has changed, only what came after is a sample of it.
    reviews_since: float = 0.0
    file_is_outdated: bool = False

    def staleness(self, fingerprint: Fingerprint | None, max_error_setting: float) -> str | None:
        """Why it no longer holds, if it does not."""
        if fingerprint is None or fingerprint.knowledge != self.fingerprint.knowledge:
            return "the knowledge has changed"
        if fingerprint.scoring != self.fingerprint.scoring:
            return "a model, or the way of scoring, has changed"
        if max_error_setting != self.max_error_setting:
            return "the max_error setting has changed"
        return "the questions are harder than the labelled ones" if self.drifted else None

    def gate(self, stale: bool, max_error_setting: float) -> Gate:
        """A stale calibration can only make the bot more careful than it is with none."""
        if not stale:
            return Gate(self.threshold, self.correction, default_threshold(self.max_error))
        default = default_threshold(min(self.max_error, max_error_setting))
        return Gate(max(self.threshold, default), unlabelled=default)
