"""Asks "did you mean", and understands the reply from the transcript alone."""

import re
from collections.abc import Sequence

from rejoinder.bot.decision import Candidate, Transcript
from rejoinder.bot.ordinals import position
from rejoinder.bot.settings import Replies
from rejoinder.scorers.words import wording

OFFERED_SKILL = "faq"  # Only its titles are questions, which get their own answer when picked.

_MOST_CHOICES = 3
_LEAST_CONFIDENCE = 0.1
_LEAST_TOGETHER = 0.45

_LISTED = re.compile(r"^\d\. (.+)$", re.MULTILINE)
_YES = re.compile(
    r"(?:yes|yeah|yep|yup|y|correct|right|exactly|sure|ok(?:ay)?|that one)(?:\W+(?:please|thanks|that one))?"
)
_NO = re.compile(
    r"(?:no|nope|nah|n|not really|neither|none)(?:\W+(?:of (?:these|them|those|the above)|thanks|thank you))?"
)


def choices_for(candidates: Sequence[Candidate], typed: str) -> list[str]:
    """The titles worth offering, if the right one is likely enough to be among them."""
    titled = [each for each in candidates if each.skill == OFFERED_SKILL][:_MOST_CHOICES]
    likely = [each for each in titled if each.confidence >= _LEAST_CONFIDENCE]
    if sum(each.confidence for each in likely) < _LEAST_TOGETHER:
        return []
    titles = list(dict.fromkeys(" ".join(each.sources[0].title.split()) for each in likely))
    # The customer's own words were not enough the first time.
    return [] if wording(typed) in map(wording, titles) else titles


def prompt(choices: Sequence[str], replies: Replies) -> str:
    return "\n".join([replies.clarify, *(f"{number}. {text}" for number, text in enumerate(choices, 1))])


def pending_choices(transcript: Transcript, replies: Replies) -> list[str]:
    """What the bot listed just before the last message, "none of these" last. Empty if it did not ask."""
    if len(transcript) < 2 or transcript[-2].role != "assistant":
        return []
    asked = transcript[-2].content
    return (
        _LISTED.findall(asked.removeprefix(replies.clarify))
        if asked.startswith(f"{replies.clarify}\n")
        else []
    )


def picked(reply: str, choices: list[str]) -> str | None:
    """The choice that a reply stands for: its text, its number, or a yes or a no."""
    if not choices:
        return None
    text = wording(reply)
    if _NO.fullmatch(text):
        return choices[-1]
    if _YES.fullmatch(text) and len(choices) == 2:
        return choices[0]
    index = position(reply, len(choices))
    return next(
        (each for each in choices if wording(each) == text), None if index is None else choices[index]
    )


def is_bare_yes(reply: str) -> bool:
    return bool(_YES.fullmatch(wording(reply)))
