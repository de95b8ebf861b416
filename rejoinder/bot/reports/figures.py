"""The figures of one day, or of several added up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rejoinder.bot.replay.metrics import Share


@dataclass(slots=True)
class Figures:
    counts: Counter[str] = field(default_factory=Counter)  # By the names in COUNTS.
    reasons: Counter[str] = field(default_factory=Counter)  # Of handoffs.
    waits: list[float] = field(default_factory=list)  # Seconds from a handoff to the first human reply.
    reviewed_by_skill: Counter[str] = field(default_factory=Counter)
    wrong_by_skill: Counter[str] = field(default_factory=Counter)

    @classmethod
    def sum(cls, parts: Sequence["Figures"]) -> "Figures":
        total = cls()
        for part in parts:
            total.counts.update(part.counts)
            total.reasons.update(part.reasons)
            total.waits += part.waits
            total.reviewed_by_skill.update(part.reviewed_by_skill)
            total.wrong_by_skill.update(part.wrong_by_skill)
        return total

    def wait(self, percentile: int) -> float | None:
        """A wait that somebody had, not one between two."""
        return float(np.percentile(self.waits, percentile, method="inverted_cdf")) if self.waits else None

    def wrong_rate(self, skill: str | None = None) -> Share:
        if skill:
            return Share.counted(self.wrong_by_skill[skill], self.reviewed_by_skill[skill])
        return Share.counted(self.counts["wrong"], self.counts["reviewed"])


COUNTS = (
    "conversations",
    "questions",  # Messages that the bot decided on, less small talk.
    "answered",
    "clarified",
    "not_answered",
    "helpful",
    "not_contradicted",
    "unhelpful",
    "handoffs",
    "replied",
    "still_waiting",
    "ended_unanswered",
    "reviewed",  # Answers, as are the two below.
    "wrong",
    "skipped",
)
