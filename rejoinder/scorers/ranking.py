"""How well scores rank the right candidate. A tie counts against the scorer."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray


def rank_of_first(scores: ArrayLike) -> NDArray[np.int64]:
    """Along the last axis, where the right candidate comes first. 1 is best; a NaN loses."""
    scores = np.asarray(scores)
    ranks: NDArray[np.int64] = 1 + (~(scores[..., 1:] < scores[..., :1])).sum(-1)
    return ranks


def reciprocal_rank(scores: ArrayLike) -> NDArray[np.float64]:
    """Its mean over questions is MRR."""
    return 1 / rank_of_first(scores)


def ranks_of_right(right: Iterable[float], wrong: Iterable[float]) -> NDArray[np.int64]:
    """Where several candidates are right: the rank of each among all, best first."""
    wrong = list(wrong)
    among_wrong = np.sort(rank_of_first([[score, *wrong] for score in right]))
    return among_wrong + np.arange(len(among_wrong))


def average_precision(ranks: NDArray[np.int64]) -> float:
    """Of `ranks_of_right`. Its mean over questions is MAP."""
    return float(np.mean(np.arange(1, len(ranks) + 1) / ranks))


def recalled(scores: ArrayLike, at: int, of: int) -> NDArray[np.bool_]:
    """Whether the right candidate is among the best `at` of the first `of`. Its mean is recall."""
    return rank_of_first(np.asarray(scores)[..., :of]) <= at
