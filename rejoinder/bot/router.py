"""Decides what to say next. A function of the transcript and the knowledge: it writes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rejoinder.bot import clarifying
from rejoinder.bot.decision import Candidate, Decision, Transcript
from rejoinder.bot.person_requests import asks_for_person
from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.skill import Question, Skill
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy

Watch = Callable[[list[float]], None]
"""Is told the uncorrected confidence of each question that had to be scored."""


@dataclass(frozen=True, slots=True)
class Gate:
    """The least confidence at which to answer, on the skills' own scale, and the correction to report."""

    threshold: float
    correction: Correction | None = None


@dataclass(frozen=True, slots=True)
class _Turn:
    question: Question
    handoff_reason: str | None = None
    may_clarify: bool = True
    choices_again: tuple[str, ...] = ()


class Router:
    def __init__(self, skills: Sequence[Skill], speller: Speller, replies: Replies) -> None:
        """Skills are asked in order, until one is sure."""
        self._skills = skills
        self._speller = speller
        self._replies = replies

    def decide(
        self,
        transcripts: Sequence[Transcript],
        gate: Gate,
        watch: Watch | None = None,
    ) -> list[Decision]:
        turns = [self._read(transcript) for transcript in transcripts]
        candidates: list[list[Candidate]] = [[] for _ in turns]
        for skill in self._skills:
            unsure = [number for number, found in enumerate(candidates) if not _is_sure(found, gate)]
            for number, proposed in zip(
                unsure, skill.propose([turns[n].question for n in unsure]), strict=True
            ):
                candidates[number] = sorted(candidates[number] + proposed, key=lambda each: -each.confidence)
        if watch:
            scored = [
                found
                for turn, found in zip(turns, candidates, strict=True)
                if found and not turn.handoff_reason
            ]
            watch([found[0].confidence for found in scored if found[0].confidence < 1])
        return [self._decision(turn, found, gate) for turn, found in zip(turns, candidates, strict=True)]

    def _read(self, transcript: Transcript) -> _Turn:
        choices = clarifying.pending_choices(transcript, self._replies)
        choice = clarifying.picked(transcript[-1].content, choices)
        if choice and choice == choices[-1]:
            # Staff get suggestions for the question that was not understood.
            asked = transcript[:-2] or transcript
            return _Turn(self._question(asked[-1].content, asked[:-1]), "none_of_these")
        if choice:
            return _Turn(
                Question(choice, tidy(choice), transcript[:-1], was_a_choice=True), may_clarify=False
            )
        question = self._question(transcript[-1].content, transcript[:-1])
        if choices and clarifying.is_bare_yes(question.typed):
            asked_twice = clarifying.pending_choices(transcript[:-2], self._replies)
            return _Turn(question, "unsure") if asked_twice else _Turn(question, choices_again=tuple(choices))
        wants_person = asks_for_person(unwrapped(question.mended))
        return _Turn(question, "asked_for_person" if wants_person else None, may_clarify=not choices)

    def _question(self, text: str, earlier: Transcript) -> Question:
        return Question(text, self._speller.mend(tidy(text)), earlier)

    def _decision(self, turn: _Turn, found: list[Candidate], gate: Gate) -> Decision:
        candidates = _corrected(found, gate)
        confidence = candidates[0].confidence if candidates else 0.0
        if turn.handoff_reason:
            return Decision(
                "handoff", self._replies.person, None, confidence, candidates, reason=turn.handoff_reason
            )
        if turn.choices_again:
            return Decision(
                "clarify",
                clarifying.prompt(turn.choices_again, self._replies),
                None,
                0.0,
                (),
                turn.choices_again,
            )
        if _is_sure(found, gate):
            best = candidates[0]
            return Decision("answer", best.text, best.skill, confidence, candidates, best.follow_ups)
        if turn.may_clarify and (titles := clarifying.choices_for(candidates, turn.question.typed)):
            choices = (*titles, self._replies.none_of_these)
            text = clarifying.prompt(choices, self._replies)
            return Decision("clarify", text, candidates[0].skill, confidence, candidates, choices)
        return Decision("handoff", self._replies.handoff, None, confidence, candidates, reason="unsure")


def _is_sure(candidates: list[Candidate], gate: Gate) -> bool:
    return bool(candidates) and candidates[0].confidence >= gate.threshold


def _corrected(candidates: list[Candidate], gate: Gate) -> tuple[Candidate, ...]:
    if not (gate.correction and candidates):
        return tuple(candidates)
    confidences = gate.correction(np.array([each.confidence for each in candidates])).tolist()
    return tuple(replace(each, confidence=value) for each, value in zip(candidates, confidences, strict=True))
