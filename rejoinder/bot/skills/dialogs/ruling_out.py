"""Signs that a past conversation, however alike, was about something else."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rejoinder.bot.skills.dialogs.condensing import YES_OR_NO
from rejoinder.knowledge.dialogs.privacy.identifiers import own_tokens
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.dialogs.turns import Read
from rejoinder.scorers.polarity import Stance, conflicts, stance

_TOKEN = re.compile(r"[\w-]+")
_CODE = re.compile(r"\d{3}|[a-z]\d")
_TURNS_COMPARED = 3  # Of the customer's.


class Asked:
    """What the customer has said, read once for all candidates."""

    def __init__(self, context: Sequence[Read]) -> None:
        self._turns = _customers(context)
        self.stances = [_stance(text) for text in self._turns]
        self._codes = set().union(*map(_codes, self._turns))

    def conflicts_with(self, past: Sequence[Read], reply: Read) -> bool:
        """Turn for turn: "Windows 11" is the same answer, whether the wish was to enable or to disable."""
        return any(
            ours != theirs
            and (
                _yes_against_no(ours, theirs)
                or conflicts(asked, [stored_stance(theirs)], prepared(reply.text))
            )
            for ours, asked, theirs in zip(self._turns, self.stances, _customers(past), strict=False)
        )

    def has_another_code(self, pasts: Sequence[Sequence[Read]], replies: Sequence[Read]) -> bool:
        """Error 812 is not error 809. A code that differs between these conversations is only an example."""
        if not self._codes:
            return False
        theirs = [set().union(*map(_stored_codes, _customers(past))) for past in pasts]
        unknown = self._codes.difference(*theirs, *(_stored_codes(reply.text) for reply in replies))
        return bool(unknown and set.intersection(*theirs) - self._codes)


def _customers(context: Sequence[Read]) -> list[str]:
    """The latest first."""
    return [turn.text for turn in context[::-2][:_TURNS_COMPARED]]


def _yes_against_no(ours: str, theirs: str) -> bool:
    first, second = YES_OR_NO.match(ours), YES_OR_NO.match(theirs)
    return bool(first and second and first.lastgroup != second.lastgroup)


def _impersonal(text: str) -> str:
    """An order number differs every time, and says nothing of what is asked."""
    own = {each for each in own_tokens(text) if not each.isalpha()}
    return prepared(_TOKEN.sub(lambda each: "" if each[0].lower() in own else each[0], text))


def _stance(text: str) -> Stance:
    return stance(_impersonal(text))


def _codes(text: str) -> set[str]:
    return set(filter(_CODE.search, re.findall(r"\w+", _impersonal(text).lower())))


# Only stored turns are remembered: a live customer's words must go when their conversation is erased.
stored_stance = lru_cache(maxsize=4000)(_stance)
_stored_codes = lru_cache(maxsize=4000)(_codes)
