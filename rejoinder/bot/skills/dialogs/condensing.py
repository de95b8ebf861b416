"""Takes the courtesies out of a conversation, so that two about the same matter line up turn for turn."""

import re
from collections.abc import Sequence

from rejoinder.bot.pleasantries import unwrapped
from rejoinder.knowledge.dialogs.records import Turn
from rejoinder.knowledge.dialogs.replies import Kind

YES_OR_NO = re.compile(r"(?:(?P<yes>yes|yeah|yep|yup|sure|correct)|(?P<no>no|nope|nah))\b", re.IGNORECASE)
_QUESTION_MARK = re.compile(r"\?(?!\w)")  # Not the one in a link.


def condensed(turns: Sequence[Turn], kinds: Sequence[Kind]) -> tuple[list[Turn], list[Kind]]:
    """Drops greetings, and "one moment" with the "sure" after it. What is left still alternates."""
    kept: list[tuple[Turn, Kind]] = []
    for turn, kind in zip(turns, kinds, strict=True):
        if turn.role == "assistant":
            if kept or kind != "filler":
                kept.append((turn, kind))
            continue
        matter = _matter(turn.text)
        if kept and kept[-1][1] == "filler":
            if not matter and not (YES_OR_NO.match(turn.text) and asks(kept[-1][0].text)):
                kept.pop()
                continue
            if matter and len(kept) > 1 and _is_courtesy(kept[-2][0].text):
                del kept[-2:]
        if matter or kept:
            kept.append((Turn("user", matter if matter and not kept else _as_reply(turn.text, matter)), kind))
    return [turn for turn, _ in kept], [kind for _, kind in kept]


def asks(text: str) -> bool:
    return bool(_QUESTION_MARK.search(text))


def _is_courtesy(text: str) -> bool:
    return not (_matter(text) or YES_OR_NO.match(text))


def _matter(text: str) -> str:
    return "\n".join(filter(None, map(unwrapped, text.split("\n"))))


def _as_reply(text: str, matter: str) -> str:
    """The "yes" or the "no" that opens a reply is no courtesy."""
    opening = YES_OR_NO.match(text)
    return f"{opening[0]}, {matter}" if opening and matter and not text.startswith(matter) else matter or text
