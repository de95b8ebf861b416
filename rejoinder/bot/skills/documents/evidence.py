"""Answers a yes/no question by weighing what documents and news say, and quotes them."""

from collections.abc import Sequence
from dataclasses import replace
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
from rejoinder.scorers.odds import Reals
from rejoinder.scorers.spelling import Speller

NAME = "evidence"
_ANSWERS: tuple[Literal["yes", "no"], ...] = ("yes", "no")
_MOST_QUOTES = 2
_WORTH_QUOTING = 1.0  # Odds.


class EvidenceSkill:
    name = NAME
    is_fallback = True

    def __init__(self, library: Library, models: Models, speller: Speller, replies: Replies) -> None:
        self._library = library
        self._models = models
        self._speller = speller
        self._replies = replies

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        heard = (
            testimony(standing_alone(each, self._speller), self._library, self._models) for each in questions
        )
        return [[self._verdict(each)] if each else [] for each in heard]

    def _verdict(self, heard: Testimony) -> Candidate:
        weights = self._models.document_weights
        relevance, direction = weights.relevance(heard.evidence), weights.direction(heard.evidence)
        direction = -direction if heard.is_flipped else direction
        own = np.exp([relevance + direction, relevance - direction])
        standing = np.array(standing_odds(own[0, :, None], own[1, :, None], heard.later))
        probabilities = np.ravel(shares(*standing))
        side = int(probabilities.argmax())
        agreeing, opposing = standing[side, :, 0], standing[1 - side, :, 0]
        # However one-sided the sum, sources that plainly disagree are for a person to settle.
        confidence = min(probabilities[side], 1 - opposing.max() / (2 + 2 * opposing.max()))

        verdict, other = _ANSWERS[side], _ANSWERS[1 - side]
        quoted = _strongest(agreeing) or [int(agreeing.argmax())]
        against = _strongest(own[1 - side])[:1]
        sources = [_source(heard.mentions[at], verdict) for at in quoted]
        lines = [getattr(self._replies, verdict), *map(_block, sources)]
        for at in against:
            sources.append(_source(heard.mentions[at], other))
            is_superseded = any(heard.later[at, quoted])
            lines += [
                self._replies.superseded if is_superseded else self._replies.against,
                _block(sources[-1]),
            ]
        document = heard.mentions[quoted[0]].place.document
        return Candidate(
            NAME, document.id, "\n\n".join(lines), float(confidence), tuple(sources), verdict=verdict
        )


def _strongest(odds: Reals) -> list[int]:
    least = max(_WORTH_QUOTING, odds.max() / 4)
    return [int(at) for at in np.argsort(-odds)[:_MOST_QUOTES] if odds[at] >= least]


def _source(mention: Mention, says: Literal["yes", "no"]) -> Source:
    return replace(source(mention.place, quotation(mention.place)), says=says)


def _block(quoted: Source) -> str:
    return f"> {as_text(' '.join((quoted.quote or '').split()))}\n> {credit(quoted)}"
