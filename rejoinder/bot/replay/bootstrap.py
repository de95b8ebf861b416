"""Seeded 95% intervals for a ratio of sums, resampling whole conversations.

This is the Bayesian bootstrap (Rubin 1981) with one more, imaginary conversation: all misses for the lower
end and all hits for the upper. So a run with no mistake still gets an interval, and where a conversation is
one question the result is the exact binomial interval, up to the noise of resampling.
"""

from array import array
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rejoinder.bot.replay.metrics import Share
from rejoinder.scorers.odds import Reals

_RESAMPLES = 4000
_SEED = 0
_WEIGHTS_AT_ONCE = 1_000_000


@dataclass(slots=True)
class Ledger:
    """One figure's numerator and denominator in each conversation. Few pairs differ, so each is kept once."""

    pairs: dict[tuple[float, int], int] = field(default_factory=dict)
    conversations: "array[int]" = field(default_factory=lambda: array("I"))

    def add(self, hits: float, of: int) -> None:
        self.conversations.append(self.pairs.setdefault((round(float(hits), 9), int(of)), len(self.pairs)))

    def rows(self, numbers: NDArray[np.int64]) -> Reals:
        return np.array(list(self.pairs), np.float64).reshape(-1, 2)[numbers]

    def sums(self) -> tuple[float, int]:
        hits, of = self.rows(np.array(self.conversations, np.int64)).sum(0)
        return float(hits), int(of)

    def ratio(self) -> float | None:
        hits, of = self.sums()
        return hits / of if of else None


def estimate(ledger: Ledger) -> Share:
    if (value := ledger.ratio()) is None:
        return Share.counted(0, 0)
    numbers, copies = np.unique(np.array(ledger.conversations, np.int64), return_counts=True)
    lowest, highest = _resampled(ledger.rows(numbers)[:, None], copies)
    return Share(value, *_ends(lowest[:, 0], highest[:, 0]))


def difference(before: Ledger, after: Ledger) -> Share:
    """After minus before. Each resample gives a conversation the same weight in both runs."""
    if (then := before.ratio()) is None or (now := after.ratio()) is None:
        return Share(None, -1.0, 1.0)
    earlier, later = np.array([before.conversations, after.conversations], np.int64)
    codes, copies = np.unique(earlier * len(after.pairs) + later, return_counts=True)
    earlier, later = np.divmod(codes, len(after.pairs))
    lowest, highest = _resampled(np.stack([before.rows(earlier), after.rows(later)], axis=1), copies)
    return Share(now - then, *_ends(lowest[:, 1] - highest[:, 0], highest[:, 1] - lowest[:, 0]))


def _resampled(rows: Reals, copies: NDArray[np.int64]) -> tuple[Reals, Reals]:
    """Rows are [pair, run, hits or of]. Gives [resample, run] with imaginary misses, then with hits."""
    random = np.random.default_rng(_SEED)
    step = max(1, _WEIGHTS_AT_ONCE // len(copies))
    # The weights of equal conversations add up to one gamma variate, so a million cost no more than ten.
    sums = [
        np.tensordot(random.gamma(copies, size=(min(step, _RESAMPLES - done), len(copies))), rows, 1)
        for done in range(0, _RESAMPLES, step)
    ]
    hits, of = np.moveaxis(np.concatenate(sums), -1, 0)
    typical_length = (copies @ rows[..., 1] ** 2) / (copies @ rows[..., 1])
    imaginary = random.exponential(size=(_RESAMPLES, 1)) * typical_length
    return hits / (of + imaginary), (hits + imaginary) / (of + imaginary)


def _ends(lowest: Reals, highest: Reals) -> tuple[float, float]:
    return float(np.percentile(lowest, 2.5)), float(np.percentile(highest, 97.5))
