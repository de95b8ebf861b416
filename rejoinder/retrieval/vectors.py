"""Nearest vectors by inner product, on FAISS."""

import faiss
import numpy as np

from rejoinder.scorers.head import Rows
from rejoinder.scorers.runtime import Floats


class VectorIndex:
    """Exhaustive, over half-precision copies: a search is bound by memory, not by arithmetic."""

    def __init__(self, vectors: Floats) -> None:
        self._index = faiss.IndexScalarQuantizer(
            vectors.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )
        self._index.add(vectors)

    def search(self, query: Floats, limit: int) -> Rows:
        """Row numbers, nearest first."""
        # The setting is per thread. For one query, OpenMP's other threads would only spin.
        faiss.omp_set_num_threads(1)
        rows = self._index.search(query[np.newaxis], limit)[1][0]
        found: Rows = rows[rows >= 0]  # A short result is padded with -1.
        return found
