"""TF-IDF over character and word n-grams, folded into short dense vectors that are quick to compare."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rejoinder.scorers.runtime import Floats

_BUCKETS = 2**18
_WIDTH = 512
_WORD_WEIGHT = 2  # A word brings about nine character n-grams, which would drown it and its pairs.


class NgramSketcher:
    """Takes texts as lists of words."""

    def __init__(self, texts: Sequence[list[str]]) -> None:
        counts = np.zeros(_BUCKETS, np.float32)
        for text in texts:
            counts[_buckets(text)] += 1  # A repeated index counts once.
        signs = np.where(np.arange(_BUCKETS) & _WIDTH, -1, 1)
        self._weights = (signs * (np.log((len(texts) + 1) / (counts + 1)) + 1)).astype(np.float32)

    def sketch(self, text: list[str]) -> Floats:
        buckets = _buckets(text)
        folded = np.bincount(buckets % _WIDTH, self._weights[buckets], _WIDTH).astype(np.float32)
        return folded / np.float32(np.sqrt(folded @ folded) + 1e-9)


def _buckets(text: list[str]) -> NDArray[np.int64]:
    pairs = [_bucket(f"{first} {second}") for first, second in pairwise(text)]
    return np.fromiter(chain(*map(_word_buckets, text), pairs * _WORD_WEIGHT), np.int64)


@lru_cache(maxsize=10_000)
def _word_buckets(word: str) -> tuple[int, ...]:
    padded = f"<{word}>"
    ngrams = [padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1)]
    return tuple(map(_bucket, ngrams + [f" {word}"] * _WORD_WEIGHT))


def _bucket(ngram: str) -> int:
    return crc32(ngram.encode()) % _BUCKETS
