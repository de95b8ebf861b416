"""A turn as the scorers see it, and the weights that sum turns up as a conversation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from rejoinder.scorers.dialogs.manner import manner
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.words import english, stem, words

TURNS_READ = 10

Terms = dict[str, float]
"""Inverse document frequencies, by stem."""

_FADING = 0.8
_STEMS_OF_A_FULL_TURN = 30
_WORDS_IN_A_TURN = 15
_UNKNOWN_ZIPF = 2.0


@dataclass(frozen=True)
class Read:
    text: str
    terms: Terms
    vector: Floats  # The general encoder's.
    tuned: Floats | None  # The trained encoder's, if there is one.

    @classmethod
    def of(cls, text: str, vector: Floats, tuned: Floats | None = None) -> "Read":
        return cls(text, terms_of(prepared(text)), vector, tuned)

    @cached_property
    def manner(self) -> Floats:
        """Most turns that are read are only compared, and never need it."""
        return manner(self.text)


def pooled(turns: Sequence[Read], fading: float = _FADING) -> Floats:
    vectors: Floats = np.array([each.vector for each in turns])
    return unit(turn_weights([len(each.terms) for each in turns], fading) @ vectors)


def terms_of(text: str) -> Terms:
    return dict(map(_term, words(text)))


@lru_cache(maxsize=50_000)
def _term(word: str) -> tuple[str, float]:
    """By its frequency in English, which ranks as well as a store's own counts and needs no store."""
    share_of_turns = _WORDS_IN_A_TURN * 10 ** (english().get(word, _UNKNOWN_ZIPF) - 9)
    return stem(word), -math.log(min(share_of_turns, 0.5) + 1e-4)


def turn_weights(stem_counts: Sequence[int], fading: float = _FADING) -> Floats:
    """Oldest first. Recent turns count most, and "ok" counts little."""
    fullness = (min(max(count, 1) / _STEMS_OF_A_FULL_TURN, 1) for count in stem_counts)
    last = len(stem_counts) - 1
    return np.array([math.sqrt(each) * fading ** (last - at) for at, each in enumerate(fullness)], np.float32)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled


def recall_weights(stem_counts: Sequence[int]) -> Floats:
    """Three rows over the turns, which the trained scorer reads: all of them, the last, the one before."""
    age = np.arange(len(stem_counts))[::-1]
    return np.array([turn_weights(stem_counts), age == 0, age == 1], np.float32)
