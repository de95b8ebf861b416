"""Answers a question with the sentence of a document that holds the answer, or with a section's steps."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from rejoinder.bot.decision import Candidate
from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.asking import standing_alone
from rejoinder.bot.skills.documents.findings import SENTENCES_SCORED, Finding, Perusal, Selected
from rejoinder.bot.skills.documents.library import Library, Mention
from rejoinder.bot.skills.documents.quoting import as_text, credit, listing, quotation, section, source, steps
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.documents.aggregation import overridden
from rejoinder.scorers.documents.mentions import stems, terms
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.odds import Reals
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import wording

NAME = "reading"
MOST_READ = 3
# How far behind the best a passage may be selected: to be read at all, and even after a sure answer.
WORTH_READING, _A_RIVAL = 7, 2
_HOPELESS, _LIKELY, _CERTAIN = -1.0, 1.0, 2.5  # Log-odds.
_OWN_WORDS = 0.98
_ABOUT_ANOTHER = -1.5
_ABOUT_THE_PAST = re.compile(
    r"\b(?:did|was|were|before|used to|originally|(?:1[5-9]|20)\d\d)\b", re.IGNORECASE
)


class ReadingSkill:
    name = NAME
    is_fallback = True

    def __init__(self, library: Library, models: Models, speller: Speller) -> None:
        self._library = library
        self._models = models
        self._speller = speller

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        return [self._answers(standing_alone(each, self._speller)) for each in questions]

    def _answers(self, question: str) -> list[Candidate]:
        mentions = self._library.look_up(question, SENTENCES_SCORED)
        if headed := _under_that_heading(question, mentions):
            return headed
        return (
            []
            if statement(question)
            else self._read(Perusal(question, mentions, self._library, self._models))
        )

    def _read(self, perusal: Perusal) -> list[Candidate]:
        weights = self._models.document_weights
        findings: list[Finding] = []
        log_odds: list[float] = []
        passages = list(islice(perusal.passages(), MOST_READ))
        for passage in passages:
            if _is_worth_reading(passage, passages[0], max(log_odds, default=_HOPELESS)) and (
                finding := perusal.read(passage)
            ):
                odds = float(weights.finding(finding.evidence))
                if finding.is_about_another or (odds > _HOPELESS and perusal.is_denied(finding)):
                    odds = min(odds, _ABOUT_ANOTHER)
                elif odds > _HOPELESS and (odds < _CERTAIN or finding.lacks_a_thing):
                    odds = float(weights.checked(perusal.check(finding)))
                findings.append(finding)
                log_odds.append(odds)
        chances = _chances(perusal.question, findings, np.exp(log_odds))
        return [candidate(findings[at], chances[at], perusal.is_how_to) for at in np.argsort(-chances)]


def _under_that_heading(question: str, mentions: Sequence[Mention]) -> list[Candidate]:
    """A heading that is the very question has its answer below it, unless several have."""
    places = {
        (id(place.document), place.passage.section): place
        for place in (each.place for each in mentions)
        for heading in [(place.document.title, *place.passage.headings)[-1]]
        if heading.endswith("?") and wording(heading) == wording(question) and place.document.kind == "docs"
    }
    found = []
    for place in places.values():
        (start, end), quoted = place.passage.section, source(place, section(place))
        text, chance = f"{quoted.quote}\n\n{credit(quoted)}", _OWN_WORDS / len(places)
        span = place.document.text[start:end]
        found.append(
            Candidate(NAME, place.document.id, text, chance, (quoted,), span=span, offsets=(start, end))
        )
    return found


def _is_worth_reading(passage: Selected, best: Selected, log_odds_so_far: float) -> bool:
    may_matter = log_odds_so_far < _LIKELY or passage.mention.is_after(best.mention)
    return best.score - passage.score < (WORTH_READING if may_matter else _A_RIVAL)


def _chances(question: str, findings: Sequence[Finding], odds: Reals) -> Reals:
    """Of answers that differ, one at most is right: the later, where the question is about how things are."""
    if not findings:
        return odds
    differ = np.array([[_differ(one, other) for other in findings] for one in findings])
    if not _ABOUT_THE_PAST.search(question):
        later = np.array([[other.mention.is_after(one.mention) for other in findings] for one in findings])
        odds = overridden(odds, odds, later & differ)
    chances: Reals = odds / (1 + odds + differ @ odds)
    return chances


def _differ(one: Finding, other: Finding) -> bool:
    first, second = map(_gist, (one.answer, other.answer))
    return not (first <= second or second <= first)


def _gist(answer: str) -> set[str]:
    numbers = {each for each in stems(answer) if each.isdigit()}
    return {each.stem for each in terms(answer)} | numbers or {answer}


def candidate(finding: Finding, chance: float, is_how_to: bool) -> Candidate:
    place, (start, end) = finding.place, finding.offsets
    markdown = steps(place) if is_how_to else listing(place)
    quote = markdown or quotation(place, finding.last)
    text = markdown or as_text(quote)
    quoted = source(place, quote)
    span = place.document.text[start:end]
    return Candidate(
        NAME,
        place.document.id,
        f"{text}\n\n{credit(quoted)}",
        float(chance),
        (quoted,),
        span=span,
        offsets=(start, end),
    )
