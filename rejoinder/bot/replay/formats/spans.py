"""Compares an extracted span with the gold answers, as SQuAD's own evaluation does."""

import re
import string
from collections import Counter
from collections.abc import Sequence

_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLES = re.compile(r"\b(?:a|an|the)\b")
_LEAST_F1 = 0.5


def tokens(text: str) -> list[str]:
    return _ARTICLES.sub(" ", text.lower().translate(_PUNCTUATION)).split()


def exact_match(span: str, answers: Sequence[str]) -> bool:
    """With no answers, only an empty span is right."""
    return tokens(span) in _golds(answers)


def token_f1(span: str, answers: Sequence[str]) -> float:
    """Against the nearest answer."""
    return max(_f1(tokens(span), gold) for gold in _golds(answers))


def is_right(span: str, answers: Sequence[str]) -> bool:
    """Whether a customer is served: it is half an answer by F1, or one holds the other as whole words."""
    found = tokens(span)
    return bool(found) and any(
        _f1(found, gold) >= _LEAST_F1 or _holds(found, gold) or _holds(gold, found)
        for gold in filter(None, _golds(answers))
    )


def _golds(answers: Sequence[str]) -> list[list[str]]:
    return list(filter(None, map(tokens, answers))) or [[]]


def _f1(found: list[str], gold: list[str]) -> float:
    if not found or not gold:
        return float(found == gold)
    return 2 * (Counter(found) & Counter(gold)).total() / (len(found) + len(gold))


def _holds(whole: list[str], part: list[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "
