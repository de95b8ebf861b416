"""Answers a yes/no question by weighing what documents and news say, and quotes them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rejoinder.bot.decision import Candidate, Source
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.documents.asking import standing_alone
from rejoinder.bot.skills.documents.library import Library, Mention
from rejoinder.bot.skills.documents.quoting import as_text, credit, quotation, source
from rejoinder.bot.skills.documents.testimony import Testimony, testimony
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.documents.aggregation import shares, standing_odds
from rejoinder.scorers.documents.weights import DocumentWeights
from rejoinder.scorers.odds import Reals
from rejoinder.scorers.spelling import Speller

NAME = "evidence"
_ANSWERS: tuple[Literal["yes", "no"], ...] = ("yes", "no")
_MOST_QUOTES = 2
_WORTH_QUOTING, _ABOUT_ANOTHER = 1.0, 0.1  # Odds.


class EvidenceSkill:
    name = NAME
    is_fallback = True

    def __init__(self, library: Library, models: Models, speller: Speller, replies: Replies) -> None:
        self._library = library
        self._models = models
        self._speller = speller
        self._replies = replies

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        asked = [standing_alone(each, self._speller) for each in questions]
        heard = (testimony(text, self._library, self._models) for text in asked)
        return [[self._verdict(text, each)] if each else [] for text, each in zip(asked, heard, strict=True)]

    def _verdict(self, question: str, heard: Testimony) -> Candidate:
        weighed = weigh(heard, self._models.document_weights)
        verdict, other = _ANSWERS[weighed.side], _ANSWERS[1 - weighed.side]
        quoted = _strongest(weighed.agreeing) or [int(weighed.agreeing.argmax())]
        against = _strongest(weighed.opposing)[:1]
        sources = [_source(heard.mentions[at], verdict) for at in quoted]
        # To "Is it not safe?", a bare yes or no could be read either way.
        is_plain = not heard.is_flipped or "true" in question.lower()
        lines = [getattr(self._replies, verdict)] * is_plain + list(map(_block, sources))
        for at in against:
            sources.append(_source(heard.mentions[at], other))
            is_superseded = any(heard.later[at, quoted])
            lines += [
                self._replies.superseded if is_superseded else self._replies.against,
                _block(sources[-1]),
            ]
        document = heard.mentions[quoted[0]].place.document
        return Candidate(
            NAME, document.id, "\n\n".join(lines), weighed.confidence, tuple(sources), verdict=verdict
        )


@dataclass(frozen=True, slots=True)
class Weighed:
    side: int  # 0 for yes.
    confidence: float
    agreeing: Reals  # Each sentence's odds for this side, once later news has had its say.
    opposing: Reals  # Its own odds for the other side, or 0 if it does not lean that way.


def weigh(heard: Testimony, weights: DocumentWeights) -> Weighed:
    sign = -1 if heard.is_flipped else 1
    relevance, direction = weights.relevance(heard.evidence), sign * weights.direction(heard.evidence)
    own = np.exp([relevance + direction, relevance - direction])
    own = np.where(heard.is_about_another, np.minimum(own, _ABOUT_ANOTHER), own)
    standing = np.array(standing_odds(own[0, :, None], own[1, :, None], heard.later))
    chances = np.ravel(shares(*standing))
    side = int(chances.argmax() if chances.max() > 0.5 else sign * weights.leaning(heard.summary) < 0)
    # However one-sided the sum, sources that plainly disagree are for a person to settle.
    dissents = own[1 - side] > own[side]
    dissent = standing[1 - side, dissents].max(initial=0)
    confidence = min(chances[side], 1 - dissent / (1 + dissent) / 2)
    return Weighed(side, float(confidence), standing[side, :, 0], own[1 - side] * dissents)


def _strongest(odds: Reals) -> list[int]:
    least = max(_WORTH_QUOTING, odds.max() / 4)
    return [int(at) for at in np.argsort(-odds)[:_MOST_QUOTES] if odds[at] >= least]


def _source(mention: Mention, says: Literal["yes", "no"]) -> Source:
    return replace(source(mention.place, quotation(mention.place)), says=says)


def _block(quoted: Source) -> str:
    return f"> {as_text(' '.join((quoted.quote or '').split()))}\n> {credit(quoted)}"
