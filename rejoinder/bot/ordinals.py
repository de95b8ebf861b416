"""Understands "2" and "the second one"."""

import re

from rejoinder.bot.pleasantries import unwrapped
from rejoinder.scorers.words import wording

_NAMES = ("one|first|1st", "two|second|2nd", "three|third|3rd", "four|fourth|4th", "five|fifth|5th")
_PICK = re.compile(r"(?:the |number |option |no\. ?|#)?(\w{1,6})(?: one|\))?")


def position(reply: str, count: int) -> int | None:
    """The index that a reply picks from a list of `count` things, if that is all it does."""
    pick = _PICK.fullmatch(wording(unwrapped(reply)))
    if not pick:
        return None
    named = (number for number, names in enumerate(_NAMES, 1) if pick[1] in names.split("|"))
    number = int(pick[1]) if pick[1].isdecimal() else next(named, 0)
    return number - 1 if 0 < number <= count else None
