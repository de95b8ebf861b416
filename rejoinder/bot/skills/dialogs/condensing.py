"""Takes the courtesies out of a conversation, so that two about the same matter line up turn for turn."""

import re
from collections.abc import Sequence

from rejoinder.bot.pleasantries import is_a_pause, unwrapped
from rejoinder.knowledge.dialogs.privacy.identifiers import own_tokens
from rejoinder.knowledge.dialogs.records import Turn
from rejoinder.knowledge.dialogs.replies import Kind
from rejoinder.scorers.words import words

YES_OR_NO = re.compile(r"(?:(?P<yes>yes|yeah|yep|yup|sure|correct)|(?P<no>no|nope|nah))\b", re.IGNORECASE)
_QUESTION_MARK = re.compile(r"\?(?!\w)")  # Not the one in a link.
_CLAUSE = re.compile(r"(?:[^.,;!?\n]|[.,](?=\w))+[.,;!?]*")
_LABELS = frozenset(
    words(
        "my the our it it's its is was this for on at under me us you can call reach contact text mail e "
        "email address phone mobile number no nr id order account booking ticket invoice customer case ref "
        "reference"
    )
)


def condensed(turns: Sequence[Turn], kinds: Sequence[Kind]) -> tuple[list[Turn], list[Kind]]:
    """Drops greetings, and "one moment" with the "sure" after it. What is left still alternates."""
    kept: list[tuple[Turn, Kind]] = []
    for turn, kind in zip(turns, kinds, strict=True):
        if turn.role == "assistant":
            if kept or kind != "filler":
                kept.append((Turn("assistant", without_pause(turn.text)), kind))
            continue
        matter = _matter(turn.text)
        if kept and kept[-1][1] == "filler":
            if len(kept) > 1 and _is_courtesy(kept[-2][0].text) and not _is_courtesy(turn.text):
                del kept[-2:]
            elif not matter and not (YES_OR_NO.match(turn.text) and asks(kept[-1][0].text)):
                kept.pop()
                continue
        if matter or kept:
            kept.append((Turn("user", matter if matter and not kept else _as_reply(turn.text, matter)), kind))
    return [turn for turn, _ in kept], [kind for _, kind in kept]


def asks(text: str) -> bool:
    return bool(_QUESTION_MARK.search(text))


def _is_courtesy(text: str) -> bool:
    return not (_matter(text) or YES_OR_NO.match(text))


def _matter(text: str) -> str:
    return "\n".join(filter(None, map(unwrapped, _without_details(text).split("\n"))))


def _without_details(text: str) -> str:
    """ "Order 48213977" or "my e-mail is ..." beside a question does not make it another question."""
    details = own_tokens(text) | {"[email]", "[phone]"}

    def kept(clause: re.Match[str]) -> str:
        said = clause[0].lower()
        others = [word for word in said.split() if word.strip("#:().,;!?") not in details]
        is_detail = len(others) < len(said.split()) and _LABELS.issuperset(words(" ".join(others)))
        return "" if is_detail else clause[0]

    rest = _CLAUSE.sub(kept, text).strip(", \n")
    return rest if unwrapped(rest) else text


def without_pause(reply: str) -> str:
    """The bot keeps nobody waiting."""
    return "\n".join(line for line in reply.split("\n") if not is_a_pause(line)) or reply


def _as_reply(text: str, matter: str) -> str:
    """The "yes" or the "no" that opens a reply is no courtesy."""
    opening = YES_OR_NO.match(text)
    return f"{opening[0]}, {matter}" if opening and matter and not text.startswith(matter) else matter or text
