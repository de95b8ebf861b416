"""Selects the sentences that may answer a question, reads their passages, and describes what it finds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.library import Library, Mention
from rejoinder.bot.skills.documents.quoting import premise, surroundings
from rejoinder.knowledge.documents.prose import joined
from rejoinder.retrieval.document_index import Place
from rejoinder.scorers.documents.mentions import (
    gaps,
    lacks_a_thing,
    names_another,
    stems,
    terms,
    turned_round,
)
from rejoinder.scorers.grammar.answers import answered
from rejoinder.scorers.grammar.questions import asks_how_to, core
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.runtime import Floats

SENTENCES_SCORED = 8
_FAR_BEHIND = 0.2
_WEIGHT_OF_RETRIEVAL = 6
_ALIKE = 3
_IRRELEVANT = -7  # Below this score, one in a thousand likely answers is found.
_QUESTION_WORD = re.compile(r"\b(?:how|what|when|where|wh[oy]m?|which|whose)\b", re.IGNORECASE)
_ASKS_FOR_NUMBER = re.compile(
    r"\b(?:how (?:much|many|long|old|often)|when|what (?:time|year))\b", re.IGNORECASE
)
_A_CLAUSE = re.compile(r"\b(?:i|my|me|we|it|is|are|does|do|can)\b", re.IGNORECASE)
_THING = re.compile(r"\b(?:my|our|your|the|an?) (?=(\w+(?: \w+)?))", re.IGNORECASE)
_HOW = re.compile(r"^how (?:to|(?:do|can|should) (?:i|we|you))\b", re.IGNORECASE)
_DENIAL = re.compile(
    r"n't\b|\b(?:not|never|no longer|den[iy]\w+|retract\w*|called off|cancel+ed|untrue|false)\b",
    re.IGNORECASE,
)
_OWN = re.compile(r"\bmy\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Selected:
    mention: Mention
    relevance: float

    @property
    def score(self) -> float:
        return self.relevance + _WEIGHT_OF_RETRIEVAL * self.mention.hit.score


@dataclass(frozen=True, slots=True)
class Finding:
    mention: Mention
    place: Place  # Of the sentence where the span starts.
    last: int  # The sentence where it ends.
    answer: str
    offsets: tuple[int, int]
    is_about_another: bool
    lacks_a_thing: bool
    evidence: Floats


def _as_a_question(text: str) -> str:
    """Readers are trained on whole questions, and find no answer to "kettle warranty" or "it leaks"."""
    text = text.rstrip("?!. ")
    if not _QUESTION_WORD.search(text):
        text = f"{text}. What should I do" if _A_CLAUSE.search(text) else f"what is the {text}"
    return f"{text[:1].upper()}{text[1:]}?"


def _may_compete(mention: Mention, best: Mention) -> bool:
    return best.hit.score - mention.hit.score < _FAR_BEHIND or mention.is_after(best)


def _is_alike(one: Selected, other: Selected) -> bool:
    return abs(one.score - other.score) < _ALIKE


class Perusal:
    """One question put to a library."""

    def __init__(self, question: str, mentions: Sequence[Mention], library: Library, models: Models) -> None:
        self.question = question
        self._in_full = _as_a_question(question)
        self.is_how_to = asks_how_to(question)
        self._index, self._models, self._terms = library.index, models, terms(question)
        mentions = [each for each in mentions if _may_compete(each, mentions[0])]
        scores = models.selector.score(question, [each.place.labelled for each in mentions])
        self._selected = sorted(map(Selected, mentions, scores), key=lambda each: -each.score)

    def passages(self) -> Iterator[Selected]:
        """The best sentence of each, best first."""
        seen = set()
        for each in self._selected:
            if each.score > _IRRELEVANT and id(each.mention.place.passage) not in seen:
                seen.add(id(each.mention.place.passage))
                yield each

    def read(self, selected: Selected) -> Finding | None:
        sentences = [each.closed for each in selected.mention.place.passage.sentences]
        label = selected.mention.place.label
        prose, opening = joined(sentences), f"{label}. " if label else ""
        span = self._models.reader.read(self._in_full, opening + prose.text, len(opening))
        if span is None:
            return None
        start, end = span.start - len(opening), span.end - len(opening)
        ends = list(accumulate(len(each.text) + 1 for each in sentences))
        first, last = map(int, np.searchsorted(ends, [start, end - 1], side="right"))
        place, answer = replace(selected.mention.place, at=first), prose.text[start:end]
        offsets = prose.stored(start, end) or place.sentence.prose.stored()
        if not offsets:
            return None
        context = surroundings(place)
        evidence = [
            span.margin,
            float(np.tanh(span.margin / 4)),
            span.strength,
            span.rival,
            *self._selection(selected, place),
            *gaps(self._terms, place.labelled, context, self._index.named, self._index.stems),
            *turned_round(self.question, place.sentence.text),
            *self._fit_of(answer),
            *self._subject_of(place, context),
            float(self.is_how_to),
            float(self.is_how_to and place.passage.has_steps),
            float(np.log(len(place.sentence.text))),
        ]
        is_about_another = names_another(self.question, context)
        return Finding(
            selected.mention,
            place,
            last,
            answer,
            offsets,
            is_about_another,
            lacks_a_thing(self.question, context),
            np.array(evidence, "f"),
        )

    def check(self, finding: Finding) -> Floats:
        """Its evidence, and whether its sentences entail the question with this answer put in."""
        place = finding.place
        if self.is_how_to and (can := statement(_HOW.sub("Can I", core(self.question)))):
            pair = premise(replace(place, at=0), len(place.passage.sentences) - 1), can.text
        else:
            pair = premise(place, finding.last, before=1), self._claim(finding)
        [judged] = self._models.judge.judge([pair])
        return np.concatenate([finding.evidence, judged, np.exp(judged)])

    def is_denied(self, finding: Finding) -> bool:
        """Later news says that it is not so."""
        later = (each.mention.place for each in self._selected if each.mention.is_after(finding.mention))
        pairs = [
            (premise(each), self._claim(finding)) for each in later if _DENIAL.search(each.sentence.text)
        ]
        return bool((self._models.judge.judge(pairs)[:, 1] > np.log(0.8)).any())

    def _claim(self, finding: Finding) -> str:
        return answered(core(self._in_full), finding.answer)

    def _selection(self, selected: Selected, place: Place) -> list[float]:
        own = next(
            (each.relevance for each in self._selected if each.mention.place.sentence is place.sentence), None
        )
        if own is None:
            [own] = self._models.selector.score(self.question, [place.labelled])
        # Earlier news on the same matter is no rival.
        others = (
            each.score
            for each in self.passages()
            if each is not selected
            and not (selected.mention.is_after(each.mention) and _is_alike(selected, each))
        )
        lead = float(np.clip(selected.score - max(others, default=-20), -8, 8))
        hit = selected.mention.hit
        return [own, selected.relevance - own, lead, min(lead, 0), hit.similarity, hit.keywords]

    def _subject_of(self, place: Place, context: str) -> list[float]:
        """Whether "my iron" is missing, and whether the question names what the document is about instead."""
        told, asked = stems(context), stems(self.question)
        things = terms(" ".join(_THING.findall(self.question)))
        missing = max((each.weight * each.as_noun for each in things if each.stem not in told), default=0)
        names_it = any(each.stem in asked for each in terms(place.document.title))
        return [missing, missing * (not names_it), missing * self.is_how_to]

    def _fit_of(self, answer: str) -> list[float]:
        said = stems(answer)
        return [
            float(np.log1p(len(said))),
            len(said & stems(self.question)) / max(len(said), 1),
            float(bool(_ASKS_FOR_NUMBER.search(self.question)) and not any(map(str.isdigit, "".join(said)))),
            float(not _QUESTION_WORD.search(self.question)),
            float(bool(_OWN.search(self.question))),
        ]
