"""Signs that a question shares an entry's words and still wants something else. English only."""

import re
from collections.abc import Sequence

from rejoinder.scorers.words import informativeness, stem, tidy, words

_HOW_TO = re.compile(r"\b(?:how (?:do|can|should) (?:i|we|you)|how to|can i|i (?:want|need) to) (\w+)")
_DONE = re.compile(
    r"\b(?:is|are|was|were|got|been|i|we|i've|have|has|never|accidentally|why is(?: \S+){1,4}?) (\w+ed)\b"
    r"|\b(?:already|someone|somebody|just) (?:has )?(\w+)|\b(\w+)(?: \S+){0,5}? by (?:mistake|accident)\b"
)
_WISH = re.compile(r"\b(?:how|can|could|want|need|like)\b")
_EXCLUDED = re.compile(
    r"\b(?:other than|without|outside(?: of)?|except|besides|apart from|instead of)\b([^,.?!]*)"
)
_DIRECTION = re.compile(r"\b(to|from|before|after) (?:(?:the|my|an?|your) )?(\w+)")
_REVERSE = {"to": "from", "from": "to", "before": "after", "after": "before"}
_TELLING = 0.6


def has_reservation(question: str, phrasings: Sequence[str], rivals: Sequence[str]) -> bool:
    """`phrasings` are the entry's nearest to the question, and `rivals` those of the other candidates."""
    question, phrasings = tidy(question).lower(), [tidy(each).lower() for each in phrasings]
    if _is_ambiguous_keyword(question, phrasings, rivals):
        return True
    signs = (_reports_it_done, _excludes_it, _reverses_it)
    return any(all(sign(question, each) for each in phrasings) for sign in signs)


def _reports_it_done(question: str, phrasing: str) -> bool:
    """Someone whose card is locked does not need to be told how to lock it."""
    how_to = _HOW_TO.search(phrasing)
    if not how_to or _WISH.search(question):
        return False
    return stem(how_to[1]) in {stem("".join(verbs)) for verbs in _DONE.findall(question)}


def _excludes_it(question: str, phrasing: str) -> bool:
    """ "Can I pay without PayPal?" against "Can I pay with PayPal?"."""
    excluded = _telling(" ".join(_EXCLUDED.findall(question))) - _telling(_EXCLUDED.sub(" ", question))
    return bool(excluded & _telling(phrasing)) and not _EXCLUDED.search(phrasing)


def _reverses_it(question: str, phrasing: str) -> bool:
    """From Canada is not to Canada, and the last release is not the next."""
    asked, offered = set(_DIRECTION.findall(question)), set(_DIRECTION.findall(phrasing))
    if any((_REVERSE[way], where) in offered - asked for way, where in asked - offered):
        return True
    times = [
        {"next" if word == "next" else "last" for word in re.findall(r"\b(?:next|last|previous)\b", text)}
        for text in (question, phrasing)
    ]
    return all(times) and times[0] != times[1]


def _is_ambiguous_keyword(question: str, phrasings: Sequence[str], rivals: Sequence[str]) -> bool:
    """One word picks an entry only if no other has it and the entry is about little else."""
    typed = words(question)
    if len(typed) != 1:
        return False
    keyword = stem(typed[0])
    fewest_others = min(len(_telling(each) - {keyword}) for each in phrasings)
    return fewest_others > 2 or (fewest_others > 0 and any(keyword in _telling(each) for each in rivals))


def _telling(text: str) -> set[str]:
    return {stem(word) for word in words(text) if informativeness(word) > _TELLING}
