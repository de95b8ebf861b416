"""Sees from the transcript alone that the bot is getting nowhere. Complaints are English only."""

import re
from itertools import takewhile

from rejoinder.bot import clarifying
from rejoinder.bot.decision import Transcript
from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.settings import Replies

_REPEATS_ALLOWED = 2
_REPLIES_REMEMBERED = 6

_THAT = r"(?:that|this|it|(?:that|this|your|the) (?:answer|reply))"
_NOT = r"(?:did|does|do|is|was|has|are)(?:n'?t| not)"
_COMPLAINTS = (
    rf"(?:{_THAT} )?(?:still |really )?{_NOT} (?:really )?"
    r"(?:help(?:ed|ing)?|work(?:ed|ing)?|(?:answer|solve|fix) (?:it|my \w+|the (?:question|problem|issue)))",
    rf"(?:{_THAT}(?:'?s| is| was)? |you(?:'?re| are) )?(?:still )?(?:not|isn'?t|wasn'?t|aren'?t) "
    r"(?:very |really |at all )?(?:helpful|useful|helping|working|right|correct|it|(?:the|an) answer"
    r"|my question|answering my question|what i(?:'?m| am| was)? "
    r"(?:asked(?: for)?|asking(?: for)?|meant?|need(?:ed)?|want(?:ed)?|looking for))",
    rf"(?:{_THAT}(?:'?s| is| was) )?(?:(?:the )?wrong(?: answer)?|incorrect|useless|unhelpful|irrelevant"
    r"|no (?:help|use|luck))",
    rf"you {_NOT} (?:understand(?:ing)?|answer(?:ing)?|help(?:ing)?)(?: me| my question)?",
    r"(?:i(?:'?ve| have)? )?(?:already (?:tried|did|done) (?:that|this|it)"
    r"|tried (?:that|this|it)(?: already)?)",
    r"you (?:already|just) (?:said|told me) that|👎+",
)
_COMPLAINT = re.compile(
    rf"(?:(?:no|nope|but|well|sorry|hm+|um+|ugh)\W+){{0,3}}(?:{'|'.join(_COMPLAINTS)})"
    r"(?: (?:me|for me|at all|either|much|though)){0,2}(?:\W*$|\s*[,.!;:-]+\s*| (?=(?:and|but|because|i) ))",
    re.IGNORECASE,
)


def after_complaint(text: str) -> str | None:
    """What follows an opening "that didn't help", which may be nothing. None if there is no complaint."""
    text = unwrapped(text)
    if not (complaint := _COMPLAINT.match(text)):
        return None
    rest = unwrapped(text[complaint.end() :])
    return "" if _COMPLAINT.fullmatch(rest) else rest


def failed_question(earlier: Transcript, replies: Replies) -> int | None:
    """Where the customer last asked in their own words, and did not pick, thank or complain."""
    for at in reversed(range(len(earlier))):
        text = earlier[at].content
        if earlier[at].role != "user" or not unwrapped(text) or after_complaint(text) == "":
            continue
        if not clarifying.picked(text, clarifying.pending_choices(earlier[: at + 1], replies)):
            return at
    return None


def recent_replies(earlier: Transcript, replies: Replies) -> list[str]:
    """Newest first, back to the last handoff: what came before it is no longer held against the bot."""
    handoffs = (replies.handoff, replies.person, replies.unhelpful, replies.still_waiting)
    said = (each.content for each in reversed(earlier) if each.role == "assistant")
    return list(takewhile(lambda text: text not in handoffs, said))[:_REPLIES_REMEMBERED]


def goes_in_circles(reply: str, earlier: Transcript, replies: Replies) -> bool:
    """Whether this is the same answer a third time running, or the same "did you mean" a third time."""
    recent = recent_replies(earlier, replies)
    if reply.startswith(f"{replies.clarify}\n"):
        return recent.count(reply) >= _REPEATS_ALLOWED
    answers = [text for text in recent if not replies.includes(text)]
    return answers[:_REPEATS_ALLOWED] == [reply] * _REPEATS_ALLOWED
