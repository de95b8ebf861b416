"""Whether two replies say the same, so that either could be sent for the other."""

import math

from rejoinder.scorers.dialogs.turns import Read

_AGREED = 0.56
_OTHER_NUMBERS = 0.16

RECALL = 0.86
"""Of pairs that are labelled the same in the calibration chats. 95% of the pairs that it finds are."""


def agree(first: Read, second: Read) -> bool:
    """By the mean of the encoder's and the words' similarity, less if each has a number of its own."""
    if first.text == second.text:
        return True
    meaning = float(first.vector @ second.vector)
    shared = first.terms.keys() & second.terms.keys()
    if not shared:
        return False
    sizes = math.hypot(*first.terms.values()) * math.hypot(*second.terms.values())
    likeness = (meaning + sum(first.terms[term] ** 2 for term in shared) / sizes) / 2
    if likeness < _AGREED:
        return False
    numbers_differ = all(
        any(not term.isalpha() and any(map(str.isdigit, term)) for term in each.terms.keys() - shared)
        for each in (first, second)
    )
    return likeness - _OTHER_NUMBERS * numbers_differ >= _AGREED
