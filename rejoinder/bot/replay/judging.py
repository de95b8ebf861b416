"""Puts one question to the bot and judges what comes back."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Decision, Message
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.outcomes import Outcome, action_of, suggestions
from rejoinder.bot.replay.questions import replied_at
from rejoinder.bot.replay.trials import CANDIDATES, Counts, answer_counts, ranking_counts
from rejoinder.knowledge.dialogs.records import Dialog, Role
from rejoinder.knowledge.dialogs.replies import reply_kinds
from rejoinder.knowledge.dialogs.ubuntu import Ranking
from rejoinder.scorers.ranking import rank_of_first


@dataclass(frozen=True, slots=True)
class Guess:
    """The reply that the bot sent, or would have sent at a lower threshold."""

    place: str
    context: Sequence[Message]
    reply: str
    real: str | None  # None where nothing should have been sent.
    confidence: float | None  # None where the scores are no probabilities.
    right: bool
    skill: str | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    counts: Counts
    seconds: float
    guess: Guess | None
    answerable: bool = True
    action: str | None = None  # None where the router was not asked.
    failures: Sequence[str] = ()  # The skills that the router had to do without.


def of_outcome(outcome: Outcome, place: str, answers: Mapping[str, str]) -> Verdict:
    real = answers[outcome.expected] if outcome.expected else None
    guess = guess_in(outcome.decision, place, [Message("user", outcome.text)], real, outcome.right_first)
    counts = answer_counts(real is not None, outcome.answered, outcome.right_first)
    return Verdict(
        counts,
        outcome.seconds,
        guess,
        real is not None,
        action_of(outcome.decision),
        outcome.decision.failures,
    )


def of_turns(brain: Brain, dialog: Dialog, gate: Gate) -> Iterator[Verdict]:
    """The bot hears the real conversation at each turn, and not its own earlier replies."""
    messages, kinds = [Message(turn.role, turn.text) for turn in dialog.turns], reply_kinds(dialog)
    for at in replied_at(dialog):
        transcript, real, reusable = messages[:at], messages[at].content, kinds[at] == "reusable"
        started = time.perf_counter()
        [decision] = brain.decide([transcript], gate, hidden=dialog)
        seconds = time.perf_counter() - started
        replies, action = [each.text for each in suggestions(decision)], action_of(decision)
        agreeing = brain.agree(real, replies) if replies else []
        right = any(agreeing[:1])
        counts = answer_counts(reusable, action == "answer", right)
        counts["suggested"] = (reusable and any(agreeing), reusable)
        guess = guess_in(decision, place_in(dialog, at), transcript, real, right)
        yield Verdict(counts, seconds, guess, reusable, action, decision.failures)


def of_ranking(brain: Brain, question: Ranking, place: str, opener: Role = "user") -> Verdict:
    candidates = question.candidates[:CANDIDATES]
    started = time.perf_counter()
    scores = np.array(brain.rank(question.context, candidates))
    seconds = time.perf_counter() - started
    right = bool(rank_of_first(scores) == 1)
    picked = 0 if right else 1 + int(scores[1:].argmax())
    # Scores are log-odds up to a constant, and one candidate is known to be right.
    confidence = float(np.nan_to_num(softmax(scores)[picked]))
    context = [
        Message("user" if (at % 2 == 0) == (opener == "user") else "assistant", text)
        for at, text in enumerate(question.context)
    ]
    guess = Guess(place, context, candidates[picked], candidates[0], confidence, right)
    return Verdict(ranking_counts(scores.tolist()), seconds, guess)


def place_in(dialog: Dialog, at: int) -> str:
    return f"Dialog {dialog.id}, turn {at + 1}"


def guess_in(
    decision: Decision, place: str, context: Sequence[Message], real: str | None, right: bool
) -> Guess | None:
    """None where no threshold would have made the bot answer."""
    found = suggestions(decision)
    if not found or action_of(decision) == "smalltalk" or decision.reason not in (None, "unsure"):
        return None
    return Guess(place, context, found[0].text, real, found[0].confidence, right, found[0].skill)
