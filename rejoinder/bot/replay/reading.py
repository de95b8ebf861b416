"""Puts the questions of the reading and evidence formats to the bot, and judges what comes back."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Decision, Message, Transcript
from rejoinder.bot.replay.formats.mctest import Choice, Story
from rejoinder.bot.replay.formats.spans import exact_match, is_right, token_f1
from rejoinder.bot.replay.formats.squad import Article
from rejoinder.bot.replay.formats.verdicts import Case
from rejoinder.bot.replay.judging import Guess, Verdict, guess_in
from rejoinder.bot.replay.outcomes import action_of, suggestions
from rejoinder.bot.replay.trials import Counts, answer_counts
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.importers.text import tidy
from rejoinder.progress import shown
from rejoinder.scorers.pairs.tasks import Question
from rejoinder.scorers.ranking import average_precision, ranks_of_right

Item = TypeVar("Item")
Result = TypeVar("Result")

Decide = Callable[[Sequence[Transcript]], list[Decision]]
Groups = list[list[Verdict]]
"""Questions on one paragraph, story or piece of evidence are resampled together."""


@dataclass(frozen=True, slots=True)
class Asked:
    paragraph: str
    question: str
    answers: tuple[str, ...]


def asked_of(articles: Iterable[Article]) -> list[Asked]:
    return [
        Asked(paragraph.text, each.text, each.answers)
        for article in articles
        for paragraph in article.paragraphs
        for each in paragraph.questions
    ]


def held_by(documents: Iterable[Document], asked: Iterable[Asked]) -> set[str]:
    """The paragraphs that are in some document, spacing aside."""
    texts = [_unspaced(each.text) for each in documents]
    paragraphs = {text: _unspaced(text) for text in {each.paragraph for each in asked}}
    return {paragraph for paragraph, bare in paragraphs.items() if any(bare in text for text in texts)}


def of_paragraphs(read: Callable[[str, str], str], asked: Sequence[Asked]) -> Groups:
    def judge(each: Asked, place: str) -> Verdict:
        span, seconds = _timed(lambda: read(each.question, each.paragraph))
        is_exact = exact_match(span, each.answers)
        counts: Counts = {"f1": (token_f1(span, each.answers), 1), "exact_match": (is_exact, 1)}
        real, right = next(iter(each.answers), None), is_exact or is_right(span, each.answers)
        guess = Guess(place, _said(each.question), span or "No answer", real, None, right)
        return Verdict(counts, seconds, guess, real is not None)

    return _grouped(asked, judge, lambda each: each.paragraph)


def of_search(decide: Decide, asked: Sequence[Asked], held: set[str] | None = None) -> Groups:
    """With `held`, a question on any other paragraph has no answer."""
    asked = [each if held is None or each.paragraph in held else replace(each, answers=()) for each in asked]
    return _grouped(asked, partial(searched, decide), lambda each: each.paragraph)


def searched(decide: Decide, asked: Asked, place: str = "") -> Verdict:
    context, answers = _said(asked.question), asked.answers
    [decision], seconds = _timed(lambda: decide([context]))
    span = next((first.span for first in suggestions(decision)), None) or ""
    action, answerable, right = action_of(decision), bool(answers), is_right(span, answers)
    counts = answer_counts(answerable, action == "answer", right)
    counts["search_f1"] = (token_f1(span, answers), 1) if answerable else (0, 0)
    guess = guess_in(decision, place, context, next(iter(answers), None), right)
    return Verdict(counts, seconds, guess, answerable, action, decision.failures)


def of_cases(brain: Brain, cases: Sequence[Case]) -> Groups:
    gate, sizes = brain.standing().gate, Counter(each.verdict for each in cases)

    def judge(case: Case, place: str) -> Verdict:
        found, seconds = _timed(lambda: brain.scholar.weigh(case.question, case.sentences))
        right, sent = bool(found and found.verdict == case.verdict), bool(found and gate.passes(found))
        weight = len(cases) - sizes[case.verdict]  # So all the yeses weigh as much as all the noes.
        counts = answer_counts(True, sent, right) | {"balanced_accuracy": (right * weight, weight)}
        if found is None:
            return Verdict(counts, seconds, None, action="handoff")
        guess = Guess(
            place, _said(case.question), found.text, case.verdict, found.confidence, right, found.skill
        )
        return Verdict(counts, seconds, guess, action="answer" if sent else "handoff")

    return _grouped(cases, judge, lambda case: case.sentences)


def of_stories(brain: Brain, stories: Iterable[Story], limit: int | None = None) -> Groups:
    def judge(pair: tuple[Story, Choice], place: str) -> Verdict:
        story, choice = pair
        options, at = choice.options, choice.right
        odds, seconds = _timed(
            lambda: brain.scholar.choose(story.text, choice.question, options, story.are_statements)
        )
        rival = max((other for other in range(len(options)) if other != at), key=odds.__getitem__)
        right, multiple = bool(odds[at] > odds[rival]), choice.needs_multiple
        counts: Counts = {
            "accuracy": (right, 1),
            "accuracy_one": (right and not multiple, not multiple),
            "accuracy_multiple": (right and multiple, multiple),
        }
        picked, place = at if right else rival, f"{place}, on {story.id}"
        guess = Guess(place, _said(choice.question), options[picked], options[at], odds[picked], right)
        return Verdict(counts, seconds, guess)

    pairs = [(story, choice) for story in stories for choice in story.choices]
    return _grouped(pairs[:limit], judge, lambda pair: pair[0].text)


def of_sentences(brain: Brain, questions: Sequence[Question]) -> Groups:
    def judge(question: Question, place: str) -> Verdict:
        sentences = sorted({*question.right, *question.wrong})  # Their order must not give the label away.
        scores, seconds = _timed(lambda: brain.scholar.select(question.text, sentences))
        score = dict(zip(sentences, scores, strict=True)).__getitem__
        ranks = ranks_of_right(map(score, question.right), map(score, question.wrong))
        counts: Counts = {"mrr": (1 / ranks[0], 1), "map": (average_precision(ranks), 1)}
        real, right = max(question.right, key=score), bool(ranks[0] == 1)
        picked = real if right else max(question.wrong, key=score)
        return Verdict(counts, seconds, Guess(place, _said(question.text), picked, real, None, right))

    return _grouped(questions, judge, lambda question: question.text)


def _grouped(
    items: Sequence[Item], judge: Callable[[Item, str], Verdict], shared: Callable[[Item], Hashable]
) -> Groups:
    for item in items[:1]:
        judge(item, "")  # Loading the models is not the first question's latency.
    groups: dict[Hashable, list[Verdict]] = defaultdict(list)
    for number, item in enumerate(shown(items, "Asking"), 1):
        groups[shared(item)].append(judge(item, f"Question {number:,}"))
    return list(groups.values())


def _timed(work: Callable[[], Result]) -> tuple[Result, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def _said(question: str) -> list[Message]:
    return [Message("user", question)]


def _unspaced(text: str) -> str:
    return "".join(tidy(text).split())
