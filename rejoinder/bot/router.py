"""Decides what to say next. A function of the transcript and the knowledge: it writes nothing."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rejoinder.bot import clarifying
from rejoinder.bot.decision import Candidate, Decision, Message, Transcript
from rejoinder.bot.person_requests import asks_for_person
from rejoinder.bot.pleasantries import is_a_pause, unwrapped
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.dialogs.follow_ups import needs_acting_on
from rejoinder.bot.skills.skill import Question, Skill
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy

Watch = Callable[[list[float]], None]
"""Is told the uncorrected confidence of each question that had to be scored."""


_LABELLED_SKILLS = ("faq", "smalltalk")  # Labelled traffic names FAQ entries.
_SETTLED = 0.95  # Below this, a later skill may be surer.


@dataclass(frozen=True, slots=True)
class Gate:
    """The least confidence at which to answer, on the skills' own scale, and the correction to report.

    Labels vouch only for the skills that they are about. `unlabelled` is the others' threshold.
    """

    threshold: float
    correction: Correction | None = None
    unlabelled: float | None = None

    def threshold_of(self, skill: str) -> float:
        return self.threshold if skill in _LABELLED_SKILLS or self.unlabelled is None else self.unlabelled

    def passes(self, candidate: Candidate) -> bool:
        return candidate.confidence >= self.threshold_of(candidate.skill)

    def corrected(self, candidate: Candidate) -> Candidate:
        if not (self.correction and candidate.skill in _LABELLED_SKILLS):
            return candidate
        return replace(candidate, confidence=float(self.correction(np.array(candidate.confidence))))


@dataclass(frozen=True, slots=True)
class _Turn:
    question: Question
    handoff_reason: str | None = None
    may_clarify: bool = True
    choices_again: tuple[str, ...] = ()


class Router:
    def __init__(
        self,
        skills: Sequence[Skill],
        last_resort: Skill,
        speller: Speller,
        replies: Replies,
        past_replies: Container[str] = (),
    ) -> None:
        """Skills are asked in order until one is all but certain, and the last resort if none is sure."""
        self._skills = skills
        self._last_resort = last_resort
        self._speller = speller
        self._replies = replies
        self._past_replies = past_replies

    def decide(
        self,
        transcripts: Sequence[Transcript],
        gate: Gate,
        watch: Watch | None = None,
        hidden: Dialog | None = None,
    ) -> list[Decision]:
        turns = [self._read(transcript) for transcript in transcripts]
        questions = [replace(turn.question, hidden=hidden) for turn in turns]
        candidates: list[list[Candidate]] = [[] for _ in turns]
        for skill in self._skills:
            if gate.threshold_of(skill.name) <= 1:
                _ask(
                    skill,
                    questions,
                    candidates,
                    lambda each: gate.passes(each) and each.confidence >= _SETTLED,
                )
        _ask(self._last_resort, questions, candidates, gate.passes)
        if watch:
            best = [
                max((each.confidence for each in found if each.skill in _LABELLED_SKILLS), default=1)
                for turn, found in zip(turns, candidates, strict=True)
                if not (turn.handoff_reason or turn.question.follows_a_past_reply)
            ]
            watch([confidence for confidence in best if confidence < 1])
        return [self._decision(turn, found, gate) for turn, found in zip(turns, candidates, strict=True)]

    def _read(self, transcript: Transcript) -> _Turn:
        transcript = [*self._without_pauses(transcript[:-1]), transcript[-1]]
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
        question = Question(text, self._speller.mend(tidy(text)), earlier)
        if not (earlier and earlier[-1].role == "assistant" and earlier[-1].content in self._past_replies):
            return question
        answers = needs_acting_on(text, earlier[-1].content)
        return replace(question, follows_a_past_reply=True, answers_the_bot=answers)

    def _without_pauses(self, earlier: Transcript) -> Transcript:
        kept: list[Message] = []
        for message in earlier:
            if kept and self._replies.includes(message.content) and is_a_pause(kept[-1].content):
                kept.pop()
            else:
                kept.append(message)
        return kept

    def _decision(self, turn: _Turn, found: list[Candidate], gate: Gate) -> Decision:
        weighed = [(gate.passes(each), gate.corrected(each)) for each in found]
        weighed.sort(key=lambda pair: (not pair[0], -pair[1].confidence))
        candidates = tuple(each for _, each in weighed)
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
        if any(passes for passes, _ in weighed):
            best = candidates[0]
            return Decision("answer", best.text, best.skill, confidence, candidates, best.follow_ups)
        if turn.may_clarify and (titles := clarifying.choices_for(candidates, turn.question.typed)):
            choices = (*titles, self._replies.none_of_these)
            text = clarifying.prompt(choices, self._replies)
            skill = next(each.skill for each in candidates if each.sources)
            return Decision("clarify", text, skill, confidence, candidates, choices)
        return Decision("handoff", self._replies.handoff, None, confidence, candidates, reason="unsure")


def _ask(
    skill: Skill,
    questions: Sequence[Question],
    candidates: Sequence[list[Candidate]],
    is_enough: Callable[[Candidate], bool],
) -> None:
    """Adds the skill's candidates for each question that has no good enough one yet."""
    still_open = [number for number, found in enumerate(candidates) if not any(map(is_enough, found))]
    for number, proposed in zip(still_open, skill.propose([questions[n] for n in still_open]), strict=True):
        candidates[number].extend(proposed)
