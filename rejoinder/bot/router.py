"""Decides what to say next. A function of the transcript and the knowledge: it writes nothing."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from rejoinder.bot.decision import Transcript
from rejoinder.bot.gate import LABELLED_SKILLS, Gate
from rejoinder.bot.inquiry import Inquiry
from rejoinder.bot.intents import IntentReader
from rejoinder.bot.lanes import Lane
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.skill import Skill
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.scorers.spelling import Speller

Watch = Callable[[list[float]], None]
"""Is told the uncorrected confidence of each question that had to be scored."""


class Router:
    def __init__(
        self,
        skills: Sequence[Skill],
        small_talk: Skill,
        lane_of: Callable[[Skill], Lane],
        speller: Speller,
        replies: Replies,
        past_replies: Container[str] = (),
    ) -> None:
        """Quick skills are asked until one is all but certain. If none is sure: small talk, fallbacks."""
        self._quick = [(each, lane_of(each)) for each in (*skills, small_talk) if not each.is_fallback]
        self._fallbacks = [(each, lane_of(each)) for each in skills if each.is_fallback]
        self._intents = IntentReader(speller, replies, past_replies)
        self._replies = replies

    def begin(
        self,
        transcripts: Sequence[Transcript],
        gate: Gate,
        watch: Watch | None = None,
        hidden: Dialog | None = None,
    ) -> list[Inquiry]:
        """Asks the quick skills, in one batch. Each inquiry is then finished on its own."""
        intents = [self._intents.read(transcript) for transcript in transcripts]
        if hidden:
            intents = [replace(each, question=replace(each.question, hidden=hidden)) for each in intents]
        inquiries = [Inquiry(intent, gate, self._replies, self._fallbacks) for intent in intents]
        for skill, lane in self._quick:
            if still_open := [each for each in inquiries if each.needs(skill)]:
                steps = lane.ask(skill, [each.intent.question for each in still_open])
                for inquiry, step in zip(still_open, steps, strict=True):
                    inquiry.steps.append(step)
        if watch:
            watch([confidence for confidence in map(_watched, inquiries) if confidence < 1])
        return inquiries


def _watched(inquiry: Inquiry) -> float:
    """1 for a message that says nothing about how hard the FAQ's traffic is."""
    if inquiry.intent.handoff_reason or inquiry.intent.question.follows_a_past_reply:
        return 1
    return max((each.confidence for each in inquiry.candidates if each.skill in LABELLED_SKILLS), default=1)
