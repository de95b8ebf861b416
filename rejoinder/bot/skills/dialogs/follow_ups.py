"""Whether a follow-up means what a past one did. To an encoder, "it does" is much like "it does not"."""

import re
from collections.abc import Sequence
from typing import Literal

from rejoinder.bot.pleasantries import is_a_pause, pleasantry
from rejoinder.bot.skills.dialogs.condensing import YES_OR_NO, asks
from rejoinder.scorers.dialogs.turns import Read
from rejoinder.scorers.polarity import stance
from rejoinder.scorers.words import informativeness, words

Bearing = Literal["yes", "no", "yes but", "solved", "unsure", "asks", "states"]

WORKED = re.compile(
    r"\b(?:thanks?|thx|ty|cheers|perfect|great|work(?:s|ed)|fixed|solved|did it)\b", re.IGNORECASE
)
FAILED = re.compile(
    r"\b(?:still|same (?:error|problem|thing)|no luck|already (?:tried|did)|tried that|not what i|wrong"
    r"|(?:did|does)(?:n'?t| not) (?:work|help))\b",
    re.IGNORECASE,
)
_SOLVED = re.compile(
    r"\b(?:work(?:s|ed|ing)|fixed|solved|sorted|better|(?:fine|good|ok) now)\b", re.IGNORECASE
)
_ABSENT = re.compile(r"\b(?:nothing|none|neither|off|dead|worse)\b", re.IGNORECASE)
_UNSURE = re.compile(
    r"\b(?:not sure|no idea|no clue|(?:don'?t|do not) know|dunno|maybe|sometimes|can'?t tell)\b",
    re.IGNORECASE,
)
_QUESTION_WORD = re.compile(r"(?:what|which|where|when|why|how|who)\b", re.IGNORECASE)

_ANYTHING_ELSE = re.compile(r"\b(?:anything|something) (?:else|more|further)\b[^.!?]{0,60}\?", re.IGNORECASE)
_DID_IT_HELP = re.compile(r"\b(?:that|this|it) (?:help|work|fix|solve|sort)\w*[^.!?]{0,20}\?", re.IGNORECASE)

_SELF_CONTAINED = 25.0  # The summed rarity of a turn that can be understood alone.
_LEANS = 0.6  # A fullness.
_SAME_PROMPT = 0.7  # A cosine.
_TELLING = 0.6
_LONGEST_REACTION = 300  # Characters. What follows is a pasted log.


def fullness(turn: Read) -> float:
    return min(sum(turn.terms.values()) / _SELF_CONTAINED, 1)


def needs_acting_on(text: str, reply: str) -> bool:
    """Whether a bare "no" or "ok" answers the reply's question, and is not the end of the matter."""
    opening, courtesy = YES_OR_NO.match(text.strip()), pleasantry(text)
    if not (opening or courtesy == "acknowledgement") or courtesy == "goodbye" or is_a_pause(text):
        return False
    reply = _ANYTHING_ELSE.sub("", reply)
    return asks(reply if opening and opening["no"] else _DID_IT_HELP.sub("", reply))


def follows_otherwise(context: Sequence[Read], past: Sequence[Read]) -> bool:
    """Whether the past customer was reacting to other words than ours is, or reacted in another way."""
    if len(past) < 2:
        return False
    if not (fullness(past[-1]) < _LEANS or _reacts(past[-1].text, past[-2].text)):
        return False  # It raised a matter of its own.
    if len(context) < 2 or context[-2].vector @ past[-2].vector < _SAME_PROMPT:
        return True
    ours, theirs = _bearing(context[-1].text), _bearing(past[-1].text)
    if {ours, theirs} == {"yes", "states"}:  # "The light comes on" is a yes, and "I'm away" is not.
        statement, *others = (context[-1], past[-1], past[-2]) if theirs == "yes" else (past[-1], context[-2])
        shared = statement.terms.keys() & {term for turn in others for term in turn.terms}
        return not any(informativeness(term) > _TELLING for term in shared)
    return ours != theirs


def _reacts(text: str, prompt: str) -> bool:
    return bool(YES_OR_NO.match(text) or (asks(prompt) and not asks(text)) or FAILED.search(text))


def _bearing(text: str) -> Bearing:
    text = text[:_LONGEST_REACTION]
    opening = YES_OR_NO.match(text)
    said = opening.lastgroup if opening else None
    negative = stance(text).negated or FAILED.search(text)
    if _UNSURE.search(text):
        return "unsure"
    if _SOLVED.search(text) and not negative:
        return "solved"
    if said == "yes":
        return "yes but" if negative else "yes"
    if said == "no":
        return "unsure" if "yes" in words(text) else "no"
    if negative or _ABSENT.search(text):
        return "no"
    return "asks" if asks(text) or _QUESTION_WORD.match(text) else "states"
