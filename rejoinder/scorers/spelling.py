"""Tells words from slips of the keyboard, and mends those toward the words that the knowledge uses."""

import re
from collections.abc import Iterable
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from rejoinder.scorers.words import WORD, english, stem, words

_EVERYDAY_WORDS = 8000
_SURELY_A_WORD = 3.1  # Zipf frequency. "teh" is the commonest misspelling, at 3.04.
_MAYBE_MISSPELT = 2.8
_MUCH_COMMONER = 1.8
_LONG_WORD = 8
_MOST_WORDS = 100  # What comes after is a pasted log, not typing.
_MASHED = re.compile(r"(.)\1\1\1|^(..?.?)\2\2|^(...)\3|qwer|asdf|sdfg|dfgh|ghjk|hjkl|zxcv|xcvb|uiop")
_FEWEST_VOWELS = 0.15
_LONGEST_ACRONYM = 5


class Speller:
    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._own = frozenset(vocabulary)
        self._own_stems = frozenset(map(stem, self._own))
        # Everyday English would only spoil questions put to an FAQ in another language.
        in_english = sum(english().get(word, 0) > _SURELY_A_WORD for word in self._own) >= len(self._own) / 2
        everyday = islice(english(), _EVERYDAY_WORDS if in_english else 0)
        self._targets = sorted(word for word in self._own.union(everyday) if word.isalpha())

    def is_gibberish(self, text: str) -> bool:
        """No words, or a hand run over the keys. Another language or an order number is for a person."""
        typed = words(text)
        if any(
            not (word.isascii() and word.isalpha()) or (len(word) > 2 and self._knows(word)) for word in typed
        ):
            return False
        mashed = [word for word in typed if _MASHED.search(word)]
        if not mashed and len(typed) == 1 and (len(typed[0]) <= _LONGEST_ACRONYM or self.mend(text) != text):
            return False
        mashed += [word for word in typed if word not in mashed and self._is_unpronounceable(word)]
        return 2 * sum(map(len, mashed)) >= sum(map(len, typed))

    def mend(self, text: str) -> str:
        return WORD.sub(self._mend_word, text, count=_MOST_WORDS)

    def _is_unpronounceable(self, word: str) -> bool:
        vowels = sum(letter in "aeiouy" for letter in word)
        return vowels < _FEWEST_VOWELS * len(word) and word not in english() and word not in self._own

    def _knows(self, word: str) -> bool:
        return word in self._own or english().get(word, 0) > _SURELY_A_WORD

    def _mend_word(self, match: re.Match[str]) -> str:
        word = match.group().lower()
        if len(word) < 3 or not word.isalpha() or self._knows(word):
            return match.group()
        if word in english() and stem(word) in self._own_stems:
            return match.group()
        most_edits = 2 if len(word) >= _LONG_WORD and word not in english() else 1
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=most_edits, limit=10)
        ranked = [
            (edits, target not in self._own, Indel.distance(word, target), -english().get(target, 0), target)
            for target, edits, _ in near
            if self._is_plausible(word, target) and (edits == 1 or word[0] == target[0])
        ]
        return min(ranked)[-1] if ranked else match.group()

    def _is_plausible(self, word: str, target: str) -> bool:
        """A rare real word must not turn into a common one: "wok" is not "work"."""
        transposed = sorted(word) == sorted(target)
        if word not in english():
            return transposed or len(word) > 3
        if english().get(target, 0) - english()[word] < _MUCH_COMMONER:
            return False
        if transposed:
            return True
        return (
            english()[word] < _MAYBE_MISSPELT
            and target in self._own
            and len(word) > 4
            and word[0] == target[0]
        )
