"""Reads a question in its conversation, and proposes FAQ entries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rejoinder.bot.decision import Candidate, Source
from rejoinder.bot.models import Models
from rejoinder.bot.ordinals import position
from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.skills.faq.matcher import Match, Matcher, Readers, may_need_check
from rejoinder.bot.skills.faq.snapshots import Snapshot
from rejoinder.bot.skills.readings import MESSAGES_RECALLED, Reading, readings
from rejoinder.bot.skills.skill import Question
from rejoinder.knowledge.records import FollowUp
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy, wording

NAME = "faq"
_MOST_CANDIDATES = 5
_UNLIKELY, _LIKELY = 0.05, 0.5


@dataclass(frozen=True, slots=True)
class _Plan:
    """What is known without scoring, and the readings to look up."""

    known: Sequence[Match] = ()
    readings: Sequence[Reading] = ()
    offered: frozenset[int] = frozenset()
    just_sent: Sequence[int] = ()
    is_pleasantry: bool = False


class FaqSkill:
    name = NAME
    is_fallback = False

    def __init__(self, snapshot: Snapshot, models: Models, speller: Speller) -> None:
        index = snapshot.index
        careful = models.careful_encoder.run if index.careful else None
        judge = models.cross_encoder.judge if may_need_check(index.entries) else None
        readers = Readers(models.encoder.run, careful, judge, models.encoder.can_read)
        self._matcher = Matcher(index, readers, models.calibrator, snapshot.adaptation)
        self._speller = speller
        self._entries = index.entries
        self._by_id = {entry.id: number for number, entry in enumerate(self._entries)}
        self._by_wording: dict[str, list[int]] = defaultdict(list)
        self._by_answer: dict[str, list[int]] = defaultdict(list)
        for number, entry in enumerate(self._entries):
            self._by_answer[entry.answer].append(number)
            for key in set(map(wording, entry.questions)) - {""}:
                self._by_wording[key].append(number)

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        plans = [self._plan(question) for question in questions]
        texts = [reading.text for plan in plans for reading in plan.readings]
        results = iter(self._matcher.match(texts, [plan.offered for plan in plans for _ in plan.readings]))
        proposals = []
        for plan in plans:
            by_reading = [_in_context(next(results), reading, plan) for reading in plan.readings]
            matches = _choose([each for each in by_reading if each], plan.known)
            proposals.append([self._candidate(match) for match in matches[:_MOST_CANDIDATES]])
        return proposals

    def _plan(self, question: Question) -> _Plan:
        latest_first = question.earlier[::-1]
        replies = (each.content for each in latest_first if each.role == "assistant")
        sent = [numbers for text in replies if (numbers := self._by_answer.get(text))]
        prompts = [each for numbers in sent for entry in numbers for each in self._entries[entry].follow_ups]
        if prompt := self._picked(question, prompts):
            return _Plan(known=[Match(self._by_id[prompt.entry_id], 1.0, prompt.text)])
        offered = frozenset(self._by_id[prompt.entry_id] for prompt in prompts)

        text = unwrapped(question.mended)
        asked_before = (
            unwrapped(self._speller.mend(tidy(each.content)))
            for each in latest_first[:MESSAGES_RECALLED]
            if each.role == "user" and not question.was_a_choice
        )
        possible = readings(text or question.mended, asked_before)
        exact = self._exact(question.typed, offered) or self._exact(unwrapped(tidy(question.typed)), offered)
        if exact and not possible[0].borrows_subject:
            return _Plan(known=exact)
        if self._speller.is_gibberish(question.typed):
            return _Plan()
        return _Plan(exact, possible, offered, sent[0] if sent else (), is_pleasantry=not text)

    def _picked(self, question: Question, prompts: list[FollowUp]) -> FollowUp | None:
        """Any earlier prompt by its text, or one of the last answer's by its number."""
        last = self._by_answer.get(question.earlier[-1].content, []) if question.earlier else []
        numbered = self._entries[last[0]].follow_ups if len(last) == 1 else ()
        if numbered and (index := position(question.typed, len(numbered))) is not None:
            return numbered[index]
        return next((each for each in prompts if wording(each.text) == wording(question.typed)), None)

    def _exact(self, text: str, offered: frozenset[int]) -> list[Match]:
        """The FAQ's own words are certain, unless it gives different answers to them."""
        numbers = self._by_wording.get(wording(text), [])
        in_reach = [number for number in numbers if number in offered] or [
            number for number in numbers if not self._entries[number].context_only
        ]
        by_answer = {self._entries[number].answer: number for number in reversed(in_reach)}
        chance = 1.0 if len(by_answer) < 2 else 0.9 / len(by_answer)
        return [Match(number, chance, text) for number in sorted(by_answer.values())]

    def _candidate(self, match: Match) -> Candidate:
        entry = self._entries[match.entry]
        source = Source(title=entry.questions[0], url=entry.link)
        prompts = tuple(prompt.text for prompt in entry.follow_ups)
        return Candidate(NAME, entry.id, entry.answer, match.probability, (source,), prompts)


def _choose(by_reading: list[list[Match]], known: Sequence[Match]) -> Sequence[Match]:
    """The first reading that finds something likely, else what was known, else the best of a poor lot."""
    likely = next((each for each in by_reading if each[0].probability > _LIKELY), None)
    return likely or known or max(by_reading, key=lambda each: each[0].probability, default=[])


def _in_context(matches: list[Match], reading: Reading, plan: _Plan) -> list[Match]:
    """A borrowed subject pulls toward the answer just sent. "Thanks" is not about thank-you cards."""

    def is_unlikely(match: Match) -> bool:
        repeats = reading.borrows_subject and match.entry in plan.just_sent
        return repeats or (plan.is_pleasantry and bool(unwrapped(match.phrasing)))

    weighed = [
        replace(each, probability=each.probability * _UNLIKELY) if is_unlikely(each) else each
        for each in matches
    ]
    return sorted(weighed, key=lambda match: -match.probability)
