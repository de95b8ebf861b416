"""Asks labelled questions and sets each decision beside its label."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.keeper import Standing
from rejoinder.bot.decision import Candidate, Decision, Message
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.traffic import Labelled, TrafficError, check_ids
from rejoinder.bot.router import Watch
from rejoinder.bot.skills import smalltalk
from rejoinder.bot.skills.faq import skill as faq
from rejoinder.progress import shown

ACTIONS = ("answer", "clarify", "handoff", "smalltalk")


def action_of(decision: Decision) -> str:
    """Small talk is not an answer."""
    return "smalltalk" if (decision.action, decision.skill) == ("answer", smalltalk.NAME) else decision.action


def suggestions(decision: Decision) -> list[Candidate]:
    return [each for each in decision.candidates if each.skill != smalltalk.NAME]


@dataclass(frozen=True, slots=True)
class Outcome:
    text: str
    expected: str | None
    decision: Decision
    seconds: float
    agrees: bool = False  # The first suggestion is not from the FAQ, yet says what the expected entry says.

    @property
    def answered(self) -> bool:
        return action_of(self.decision) == "answer"

    def is_answered_at(self, threshold: float) -> bool:
        """For an outcome from behind an open gate."""
        return self.answered and self.decision.confidence >= threshold

    @property
    def right_first(self) -> bool:
        first = suggestions(self.decision)[:1]
        return self.agrees or any((each.skill, each.id) == (faq.NAME, self.expected) for each in first)


def replay(brain: Brain, traffic: Sequence[Labelled]) -> tuple[list[Outcome], Standing]:
    """As the bot would answer once it had seen this traffic, so the order of the lines does not matter."""
    confidences: list[float] = []
    before = brain.standing()
    outcomes = run(brain, traffic, before.gate, confidences.extend)
    after = brain.standing(confidences)
    return (outcomes if after.gate == before.gate else run(brain, traffic, after.gate)), after


def run(brain: Brain, traffic: Sequence[Labelled], gate: Gate, watch: Watch | None = None) -> list[Outcome]:
    """One question at a time, as a lone customer would meet the bot."""
    check_knows_something(brain)
    answers = faq_answers(brain)
    check_ids(traffic, answers)
    outcomes = []
    for each in shown(traffic, "Asking"):
        started = time.perf_counter()
        [decision] = brain.decide([[Message("user", each.text)]], gate, watch)
        seconds = time.perf_counter() - started
        others = [first.text for first in suggestions(decision)[:1] if first.skill != faq.NAME]
        agrees = bool(each.expected and others and brain.agree(answers[each.expected], others)[0])
        outcomes.append(Outcome(each.text, each.expected, decision, seconds, agrees))
    return outcomes


def knows_nothing(brain: Brain) -> bool:
    return brain.snapshot is None and brain.dialogs is None and brain.library is None


def check_knows_something(brain: Brain) -> None:
    if knows_nothing(brain):
        raise TrafficError(
            "There is nothing to ask. Add an FAQ with `rejoinder add faq FILE`, past conversations with "
            "`rejoinder add dialogs FILE`, or documents with `rejoinder add docs FILE`."
        )


def faq_answers(brain: Brain) -> dict[str, str]:
    return {entry.id: entry.answer for entry in brain.snapshot.index.entries} if brain.snapshot else {}
