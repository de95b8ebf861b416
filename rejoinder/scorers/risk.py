"""Picks the lowest threshold whose error rate is within a budget, with a finite-sample bound.

This is Learn then Test (Angelopoulos et al. 2021): thresholds are tested from the strictest down, each
with an exact binomial test, stopping at the first that fails. A sequence spends its risk only once.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

from rejoinder.scorers.odds import Flags, Reals

RISK = 0.04
"""The chance that labelled traffic is so lucky that the promise made from it is false."""

# Where the sequences start, as shares of the answers. The first suits a bot whose error climbs early.
# The second has enough answers to forgive a few mistakes among the surest.
_STARTS = (0.1, 0.35)
_RISK_OF_A_START = RISK / len(_STARTS)
_MOST_ANSWERS_CONSIDERED = 100_000
_STEP = 1.02


def answers_needed(budget: float, error_rate: float = 0.0) -> int | None:
    """How many answers show that this error rate is within the budget. None if no number can."""
    answers = np.arange(1, _MOST_ANSWERS_CONSIDERED)
    enough = bdtr(np.floor(answers * error_rate), answers, budget) <= _RISK_OF_A_START
    return int(answers[enough.argmax()]) if enough.any() else None


def certified_threshold(confidences: Reals, right: Flags, budget: float) -> float | None:
    """None if not even the surest answers can be shown to keep to the budget."""
    fewest = answers_needed(budget)
    if fewest is None or len(confidences) < fewest:
        return None
    order = np.argsort(-confidences, kind="stable")
    confidences, wrong = confidences[order], np.cumsum((~right[order]).astype(np.int64))
    starts = [max(fewest, int(share * len(confidences))) for share in _STARTS]
    return min(
        (each for start in starts for each in _passing(confidences, wrong, start, budget)), default=None
    )


def _passing(confidences: Reals, wrong: NDArray[np.int64], count: int, budget: float) -> Iterator[float]:
    while count <= len(confidences):
        answers = int(np.searchsorted(-confidences, -confidences[count - 1], side="right"))
        if bdtr(wrong[answers - 1], answers, budget) > _RISK_OF_A_START:
            return
        yield float(confidences[answers - 1])
        count = max(answers + 1, min(int(answers * _STEP), len(confidences)))


def observed_threshold(confidences: Reals, right: Flags, weights: Reals, budget: float) -> float:
    """The lowest threshold at which the weighted error in this sample is within the budget, else 1."""
    order = np.argsort(-confidences, kind="stable")
    within = np.cumsum((weights * ~right)[order]) <= budget * np.cumsum(weights[order])
    within &= np.diff(confidences[order], append=-1) < 0  # A threshold cannot part equal confidences.
    return float(confidences[order][within][-1]) if within.any() else 1.0
