"""Finds nicks and handles: a line that opens with one addresses somebody."""

import re
from collections.abc import Iterator

from rejoinder.knowledge.dialogs.privacy.masks import after
from rejoinder.knowledge.dialogs.privacy.name_shapes import (
    NAME,
    TECHNICAL,
    WORD,
    Accept,
    name_at,
    parts,
)
from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    GIVEN_NAMES,
    is_attested,
    is_never_name,
)

_HANDLE = re.compile(rf"(?<![^\s(,])@(?P<name>_?{WORD.pattern})(?![/@=(]|\.\w)")
_ADDRESSED = re.compile(rf"(?m)^[<(]?{NAME}\)? ?(?P<mark>[:;>]|,(?= |I\b|$))(?![/\\\d)(]|[DPp]$)")
# "razz11 you need sudo": what follows cannot follow a subject.
_HAILED = re.compile(
    r"(?m)^(?=\S++ (?:- )?(?i:i|i'?m|i've|you|u|it'?s|that'?s|yes|yeah|yep|nope|ok|okay|thanks|sorry|try"
    rf"|please|what|how|why|do you|did you|can you|are you|have you)\b){NAME}"
)
_NICK_SHAPE = re.compile(r"[a-z][A-Z]|[A-Za-z]{3}\d|[_|^`]")
_OUTPUT = re.compile(
    r" ?(?:error|warning|fatal|cannot|can't (?:open|find|read)|could not|couldn't|unable|failed|invalid"
    r"|unrecogni|unknown|missing|no such|permission|command not|not found|line \d|depends|symbol|syntax"
    r"|illegal|\S+: "
    r"|\d+(?:\.\d|$| ?[kmg]b)|(?:true|false|on|off|none)$)",
    re.I,
)
_LIST = re.compile(r" or | ?\S+(?:,| or | and |$)")


def addressed_in(text: str) -> Iterator[str]:
    for found in _ADDRESSED.finditer(text):
        rest = after(found, 60)
        if found["mark"] != ":":
            is_doubtful = _LIST.match(rest) or _may_open_sentence(found["name"])
            yield from name_at(found, Accept.GIVEN_NAME if is_doubtful else Accept.UNUSUAL_WORD)
        elif _OUTPUT.match(rest):
            yield from GIVEN_NAMES.intersection(name_at(found, Accept.GIVEN_NAME))
        else:
            yield from name_at(found, Accept.UNUSUAL_WORD)
    for found in _HAILED.finditer(text):
        yield from name_at(found, Accept.UNUSUAL_WORD if _NICK_SHAPE.search(found[0]) else Accept.GIVEN_NAME)
    for found in _HANDLE.finditer(text) if "@" in text else ():
        yield from filter(_is_handle, parts(found["name"].lower()))


def _may_open_sentence(word: str) -> bool:
    """Like "Annoyingly, ..." or "mpd, it's a daemon"."""
    return word.endswith(("ly", "ed", "ing")) or (word.islower() and is_attested(word))


def _is_handle(word: str) -> bool:
    return (word.isdigit() and len(word) > 4) or not (is_never_name(word) or TECHNICAL.fullmatch(word))
