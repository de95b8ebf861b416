"""What `rejoinder calibrate` found, and the gate that follows from it today."""

from dataclasses import dataclass

from rejoinder.bot.router import Gate
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.scorers.odds import Correction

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

    def staleness(self, fingerprint: Fingerprint | None, max_error_setting: float) -> str | None:
        """Why it no longer holds, if it does not."""
        if fingerprint is None or fingerprint.knowledge != self.fingerprint.knowledge:
            return "the knowledge has changed"
        if fingerprint.scoring != self.fingerprint.scoring:
            return "a model, or the way of scoring, has changed"
        if max_error_setting != self.max_error_setting:
            return "the max_error setting has changed"
        return "recent questions are harder than the labelled ones" if self.drifted else None

    def gate(self, stale: bool, max_error_setting: float) -> Gate:
        """A stale calibration can only make the bot more careful than it is with none."""
        if not stale:
            return Gate(self.threshold, self.correction)
        return Gate(max(self.threshold, default_threshold(min(self.max_error, max_error_setting))))
