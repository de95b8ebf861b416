"""Answers a question with the sentence of a document that holds the answer, or with a section's steps."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from rejoinder.bot.decision import Candidate
from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.asking import standing_alone
from rejoinder.bot.skills.documents.findings import Finding, Perusal, Selected
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.quoting import as_text, credit, listing, quotation, source, steps
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.documents.aggregation import overridden
from rejoinder.scorers.documents.mentions import terms
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.odds import Reals
from rejoinder.scorers.spelling import Speller

NAME = "reading"
MOST_READ = 3
# How far behind the best a passage may be selected: to be read at all, and even after a sure answer.
WORTH_READING, _A_RIVAL = 7, 2
_HOPELESS, _LIKELY, _CERTAIN = -1.0, 1.0, 2.5  # Log-odds.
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
        asked = (standing_alone(each, self._speller) for each in questions)
        return [[] if statement(text) else self._answers(text) for text in asked]

    def _answers(self, question: str) -> list[Candidate]:
        perusal, weights = Perusal(question, self._library, self._models), self._models.document_weights
        findings: list[Finding] = []
        log_odds: list[float] = []
        passages = list(islice(perusal.passages(), MOST_READ))
        for passage in passages:
            if _is_worth_reading(passage, passages[0], max(log_odds, default=_HOPELESS)) and (
                finding := perusal.read(passage)
            ):
                odds = float(weights.finding(finding.evidence))
                if finding.is_about_another:
                    odds = min(odds, _ABOUT_ANOTHER)
                elif _HOPELESS < odds < _CERTAIN:
                    odds = float(weights.checked(perusal.check(finding)))
                findings.append(finding)
                log_odds.append(odds)
        chances = _chances(question, findings, np.exp(log_odds))
        return [candidate(findings[at], chances[at], perusal.is_how_to) for at in np.argsort(-chances)]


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
    first, second = (
        {each.stem for each in terms(finding.answer)} or {finding.answer} for finding in (one, other)
    )
    return not (first <= second or second <= first)


def candidate(finding: Finding, chance: float, is_how_to: bool) -> Candidate:
    place, (start, end) = finding.place, finding.offsets
    if is_how_to:
        quote = text = steps(place)
    else:
        quote = "\n- ".join(listing(place)) or quotation(place, finding.last)
        text = as_text(quote)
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
