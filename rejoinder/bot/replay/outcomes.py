"""Asks labelled questions and sets each decision beside its label."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.keeper import Standing
from rejoinder.bot.decision import Decision, Message
from rejoinder.bot.replay.traffic import Labelled, TrafficError, check_ids
from rejoinder.bot.router import Gate, Watch
from rejoinder.bot.skills import smalltalk
from rejoinder.progress import shown


@dataclass(frozen=True, slots=True)
class Outcome:
    text: str
    expected: str | None
    decision: Decision
    seconds: float

    @property
    def answered(self) -> bool:
        """Small talk and "did you mean" are not answers."""
        return self.decision.action == "answer" and self.decision.skill != smalltalk.NAME

    def is_answered_at(self, threshold: float) -> bool:
        """For an outcome from behind an open gate."""
        return self.answered and self.decision.confidence >= threshold

    @property
    def right_first(self) -> bool:
        first = next((each.id for each in self.decision.candidates if each.skill != smalltalk.NAME), None)
        return self.expected is not None and first == self.expected


def replay(brain: Brain, traffic: Sequence[Labelled]) -> tuple[list[Outcome], Standing]:
    """As the bot would answer once it had seen this traffic, so the order of the lines does not matter."""
    confidences: list[float] = []
    before = brain.standing()
    outcomes = run(brain, traffic, before.gate, confidences.extend)
    after = brain.standing(confidences)
    return (outcomes if after.gate == before.gate else run(brain, traffic, after.gate)), after


def run(brain: Brain, traffic: Sequence[Labelled], gate: Gate, watch: Watch | None = None) -> list[Outcome]:
    """One question at a time, as a lone customer would meet the bot."""
    if brain.snapshot is None:
        raise TrafficError("There is no FAQ to ask. Add one with `rejoinder add faq FILE`.")
    check_ids(traffic, {entry.id for entry in brain.snapshot.index.entries})
    outcomes = []
    for each in shown(traffic, "Asking"):
        started = time.perf_counter()
        [decision] = brain.decide([[Message("user", each.text)]], gate, watch)
        outcomes.append(Outcome(each.text, each.expected, decision, time.perf_counter() - started))
    return outcomes
