"""How a turn is written and what kind of move it makes, whatever it is about."""

import math
import re

import numpy as np

from rejoinder.scorers.runtime import Floats

# A speaker keeps to these from turn to turn.
_HABITS = (
    r"^[A-Z]",
    r"[^.]\.$",
    r"\.\.",
    r"[:;=]-? ?[)(DPp/](?!\S)",
    r"\bi\b",
    r"\bI\b",
    r"\b(?:u|ur|r|pls|plz|thx|lol|ya|wanna|gonna)\b",
    r"\b(?:dont|doesnt|didnt|cant|im|ive|thats|isnt|wont|youre)\b",
    r"\w'\w",
    r",",
    r" [?!]",
    r"[\"`(]",
    r"\n",
)
# One move invites another: a yes or a no follows a question, and thanks follow advice.
_MOVES = (
    r"\?",
    r"\?\W*$",
    r"(?:^|[\n.,] ?)(?:do|does|did|is|are|was|be|have|has|can|could|would|will|should)\b[^.\n]*\?",
    r"\b(?:what|which|where|why|how|when)\b[^.\n]*\?",
    r"^\W*(?:yes|yeah|yep|yup|ya|no|nope|sure|not)\b",
    r"^\W*(?:ok|okay|ah+|oh+|hm+|cool|great|well|so|then|but)\b",
    r"\b(?:thanks?|thx|ty|cheers)\b",
    r"\b(?:welcome|np|no prob\w*|no worr\w*|good luck|glad)\b",
    r"\b(?:you|your|u)\b",
    r"\b(?:i|my|me|im)\b",
    r"\b(?:try|use|run|check|open|go to|click|type|look)\b",
    r"//|www\.",
    r"(?:^| )(?:/\w|--?\w)",
)
_PATTERNS = [*map(re.compile, _HABITS), *(re.compile(each, re.IGNORECASE) for each in _MOVES)]
_LONGEST = 400

HABITS = slice(0, len(_HABITS))
MOVES = slice(len(_HABITS), None)


def manner(text: str) -> Floats:
    """1 or -1 for each habit and each move, then the length."""
    start = text.strip()[:_LONGEST]
    signs = [1 if pattern.search(start) else -1 for pattern in _PATTERNS]
    return np.array([*signs, math.log1p(len(start.split()))], np.float32)
