"""Nearest vectors by inner product, on FAISS."""

import math

import faiss
import numpy as np

from rejoinder.scorers.head import Rows
from rejoinder.scorers.runtime import Floats

_MOST_FOR_EXHAUSTIVE_SEARCH = 4000
_VECTORS_PER_CELL = 150
_SHARE_OF_CELLS_SEARCHED = 0.2
_MOST_CELLS_SEARCHED = 120


class VectorIndex:
    """Exact when small. When large, it searches the nearest cells, over 8-bit copies."""

    def __init__(self, vectors: Floats) -> None:
        cells = min(len(vectors) // _VECTORS_PER_CELL, 2 * math.isqrt(len(vectors)))
        exhaustive = len(vectors) <= _MOST_FOR_EXHAUSTIVE_SEARCH
        layout = "Flat" if exhaustive else f"IVF{cells},SQ8"
        self._index = faiss.index_factory(vectors.shape[1], layout, faiss.METRIC_INNER_PRODUCT)
        self._index.train(vectors)
        self._index.add(vectors)
        if not exhaustive:
            self._index.nprobe = min(round(cells * _SHARE_OF_CELLS_SEARCHED), _MOST_CELLS_SEARCHED)

    def search(self, query: Floats, limit: int) -> Rows:
        """Row numbers, nearest first."""
        # The setting is per thread. For one query, OpenMP's other threads would only spin.
        faiss.omp_set_num_threads(1)
        rows = self._index.search(query[np.newaxis], limit)[1][0]
        found: Rows = rows[rows >= 0]  # A short result is padded with -1.
        return found
