"""Picks the lowest threshold whose error rate is within a budget, with a finite-sample bound.

This is Learn then Test (Angelopoulos et al. 2021): thresholds are tested from the strictest down, each
with an exact binomial test, stopping at the first that fails. That order spends the risk only once.
"""

import math

import numpy as np
from scipy.special import bdtr

from rejoinder.scorers.odds import Flags, Reals

RISK = 0.02
"""The chance that labelled traffic is so lucky that the promise made from it is false."""

_MOST_ANSWERS_CONSIDERED = 100_000
_STEP = 1.02


def passes(wrong: int, answers: int, budget: float) -> bool:
    return bool(bdtr(wrong, answers, budget) <= RISK)


def answers_needed(budget: float, error_rate: float = 0.0) -> int | None:
    """How many answers show that this error rate is within the budget. None if no number can."""
    answers = np.arange(1, _MOST_ANSWERS_CONSIDERED)
    enough = bdtr(np.floor(answers * error_rate), answers, budget) <= RISK
    return int(answers[enough.argmax()]) if enough.any() else None


def certified_threshold(confidences: Reals, right: Flags, budget: float) -> float | None:
    """None if not even the surest answers can be shown to keep to the budget."""
    fewest = answers_needed(budget)
    if fewest is None or len(confidences) < fewest:
        return None
    order = np.argsort(-confidences, kind="stable")
    confidences, wrong = confidences[order], np.cumsum(~right[order])
    # The first test is placed without looking at the labels. With more answers, it can forgive a few.
    count = max(fewest, len(confidences) // 4)
    threshold = None
    while True:
        answers = int(np.searchsorted(-confidences, -confidences[count - 1], side="right"))
        if not passes(int(wrong[answers - 1]), answers, budget):
            return threshold
        threshold = float(confidences[answers - 1])
        if answers == len(confidences):
            return threshold
        count = min(math.ceil(answers * _STEP), len(confidences))


def observed_threshold(confidences: Reals, right: Flags, weights: Reals, budget: float) -> float:
    """The lowest threshold at which the weighted error in this sample is within the budget, else 1."""
    order = np.argsort(-confidences, kind="stable")
    within = np.cumsum((weights * ~right)[order]) <= budget * np.cumsum(weights[order])
    within &= np.diff(confidences[order], append=-1) < 0  # A threshold cannot part equal confidences.
    return float(confidences[order][within][-1]) if within.any() else 1.0
