"""Puts a turn into the form that the encoders were trained on."""

import re
from functools import cache, lru_cache

from rejoinder.scorers.words import english, stem, tidy

_EACH_END = 1000  # Characters. A pasted log would otherwise set the cost of a turn.
_CLEARLY_COMMONER = 1.0  # In Zipf units: ten times.
_SURELY_A_WORD = 4.0  # "import" is not a stem of "important".
_CORPUS_MARK = re.compile(r"__(?:eou|eot|EOS)__")
_SPLIT_ENDING = re.compile(r" (n't|'s|'m|'re|'ve|'ll|'d)\b")
_PLAIN_WORD = re.compile(r"(?<![^ ])[a-z]{3,20}(?![^ ])")


def prepared(text: str) -> str:
    """Joins what a tokeniser split and completes words cut to their stems ("packag"), as in some corpora."""
    if len(text) > 2 * _EACH_END:
        text = f"{text[:_EACH_END]} {text[-_EACH_END:]}"
    text = _SPLIT_ENDING.sub(r"\1", tidy(_CORPUS_MARK.sub(" ", text)))
    return _PLAIN_WORD.sub(lambda word: _whole(word[0]), text.replace(" : //", "://"))


@lru_cache(maxsize=50_000)
def _whole(word: str) -> str:
    commonest = _commonest_by_stem().get(word, word)
    zipf = english().get(word, 0)
    is_cut = zipf < _SURELY_A_WORD and english().get(commonest, 0) - zipf >= _CLEARLY_COMMONER
    return commonest if is_cut else word


@cache
def _commonest_by_stem() -> dict[str, str]:
    plain = [word for word, zipf in english().items() if zipf >= 2.5 and word.isascii() and word.isalpha()]
    return {root: word for word in reversed(plain) if (root := stem.__wrapped__(word)) != word}
