"""How near a question's and an answer's words lie in a passage (after Richardson et al. 2013)."""

from collections import Counter

import numpy as np

from rejoinder.scorers.words import informativeness, stem, words

_TELLING = 0.3


def proximity(passage: str, question: str, answer: str) -> list[float]:
    """The weight of both in the best sliding window, and their least distance as a share of the passage."""
    tokens = list(map(stem, words(passage))) or [""]
    asked, answered = ({stem(word) for word in words(text)} for text in (question, answer))
    counts, wanted = Counter(tokens), asked | answered
    weights = [np.log1p(1 / counts[token]) * (token in wanted) for token in tokens]
    window = np.convolve(weights, np.ones(max(len(wanted), 1))).max()
    telling = {stem(word) for word in words(f"{question} {answer}") if informativeness(word) > _TELLING}
    one, other = (
        np.flatnonzero([token in side for token in tokens])
        for side in (asked & telling, (answered - asked) & telling)
    )
    distance = np.abs(one[:, None] - other).min(initial=len(tokens)) / len(tokens)
    return [float(window), float(distance)]
