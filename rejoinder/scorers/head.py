"""Scores classes of texts from their examples' vectors, with nothing to train by iteration.

Whitening shrinks the directions in which one class's examples differ from each other. Kernel ridge
regression is then solved for each query over its nearest examples alone, so the cost does not grow with
the number of classes, and a class with a single example is no special case.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rejoinder.scorers.runtime import Floats

Rows = NDArray[np.int64]

_NGRAM_SHARE = 0.2
_SHARPNESS = 2.0
_RIDGE = 0.1
_SHRINKAGE = 2.0
_CENTRE_PRIOR = 20  # With few examples the mean is too near each of them to subtract in full.


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return scaled


def class_means(examples: Floats, starts: Rows) -> Floats:
    """Of unit length. With one example in each class, they are the examples and take no more memory."""
    return examples if len(examples) == len(starts) - 1 else unit(np.add.reduceat(examples, starts[:-1]))


@dataclass(frozen=True, slots=True)
class Neighbours:
    """Examples near a query, with their n-gram similarity to it and to each other."""

    rows: Rows
    to_query: Floats
    to_each_other: Floats


class Head:
    def __init__(self, examples: Floats, starts: Rows) -> None:
        """The examples of class `c` are rows `starts[c]` up to `starts[c + 1]`."""
        counts = np.diff(starts)
        means = np.add.reduceat(examples, starts[:-1]) / counts[:, None].astype(np.float32)
        self._centre = examples.sum(axis=0) / (len(examples) + _CENTRE_PRIOR)
        self._whitening = _whitening(examples - np.repeat(means, counts, axis=0), len(examples) - len(means))
        self.examples = self.project(examples)

    def project(self, vectors: Floats) -> Floats:
        centred = vectors - self._centre
        return unit(centred if self._whitening is None else centred @ self._whitening)

    def votes(self, projected: Floats, near: Neighbours) -> tuple[Floats, float]:
        """Each neighbour's vote for its class, and how much of the query they leave unexplained."""
        examples = self.examples[near.rows]
        to_query = _kernel(examples @ projected, near.to_query)
        among = _kernel(examples @ examples.T, near.to_each_other)
        among.flat[:: len(among) + 1] += _RIDGE
        votes = np.linalg.solve(among, to_query).astype(np.float32)
        return votes, float(1 - votes @ to_query)


def _kernel(meaning: Floats, ngrams: Floats) -> Floats:
    kernel: Floats = np.exp(_SHARPNESS * ((1 - _NGRAM_SHARE) * meaning + _NGRAM_SHARE * ngrams - 1))
    return kernel


def _whitening(residuals: Floats, degrees_of_freedom: int) -> Floats | None:
    if not degrees_of_freedom:
        return None
    spread, directions = np.linalg.eigh(residuals.T @ residuals)
    floor = (_SHRINKAGE + 200 / degrees_of_freedom) * spread.mean() + 1e-6
    whitening: Floats = (directions / np.sqrt(spread + floor)).astype(np.float32)
    return whitening
