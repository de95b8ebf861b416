"""What sort of word a word is. Every function here takes it in lower case."""

import math
import re
from functools import cache
from importlib.resources import files

import wordfreq


def listed(name: str) -> frozenset[str]:
    """The words in one of the files under words/."""
    lines = (files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


GIVEN_NAMES = listed("given-names")
WORDLIKE_NAMES = listed("wordlike-names")
GRAMMAR = listed("grammar")
CHATTER = listed("chatter")
ROLES = listed("roles")
SOFTWARE = listed("software")
_NEVER_NAMES = GRAMMAR | CHATTER | ROLES | SOFTWARE

_NOISE = re.compile(
    r"[aeou]*h+[aeiou]*r*m*|[aeou]+[hmrw]+|hr+m+|m+h*m+|a?(?:h+[aeio]){2,}h*|l+(?:o+l+)+z?|[auo]+r*gh+"
    r"|o+k+[aeiy]*"
)
_STRETCH = re.compile(r"([a-z])\1+")


@cache
def _frequencies() -> dict[str, float]:
    return dict(wordfreq.get_frequency_dict("en", "small"))


def zipf(word: str) -> float:
    """7 for "the", 3 for a word met once in a million, and 0 for any rarer."""
    frequency = _frequencies().get(word)
    return math.log10(frequency) + 9 if frequency else 0.0


def is_attested(word: str) -> bool:
    """Whether it is met in print at all, as "gparted" is and most nicks are not."""
    return word in wordfreq.get_frequency_dict("en", "large")


def is_chatter(word: str) -> bool:
    """Like "hmmm", "lol" or "yesss"."""
    if word in CHATTER:
        return True
    if len(word) > 16 or word in GIVEN_NAMES:
        return False
    return bool(_NOISE.fullmatch(word) and zipf(word) < 4.5) or (
        not zipf(word) and _STRETCH.sub(r"\1", word) in CHATTER
    )


def is_given_name(word: str) -> bool:
    return word in GIVEN_NAMES or word in WORDLIKE_NAMES


def is_never_name(word: str) -> bool:
    return not is_given_name(word) and (word.replace("’", "'") in _NEVER_NAMES or is_chatter(word))


def is_ordinary(word: str) -> bool:
    """Whether it has a use besides naming somebody. "mark" has; "sarah" and "xk3ll" have not."""
    if word in GIVEN_NAMES:
        return False
    if len(word) < 3 or word in WORDLIKE_NAMES or zipf(word) or is_never_name(word):
        return True
    if "-" in word:
        return all((zipf(part) or part in SOFTWARE) and not is_given_name(part) for part in word.split("-"))
    return word.startswith(("re", "un")) and len(word) > 6 and zipf(word[2:]) > 0
