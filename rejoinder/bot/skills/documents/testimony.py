"""Finds the sentences that bear on a statement, and describes what each says about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.library import Library, Mention
from rejoinder.bot.skills.documents.quoting import premise, surroundings
from rejoinder.retrieval.document_index import Place
from rejoinder.scorers.documents.mentions import (
    gaps,
    lacks_a_thing,
    names_another,
    stems,
    terms,
    turned_round,
)
from rejoinder.scorers.grammar.questions import core
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.odds import Flags
from rejoinder.scorers.polarity import stance
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.words import stem, words

_SENTENCES_SCORED = 16
_MOST_RELEVANT, _MOST_RECENT = 4, 2
_LESS_RELEVANT = 8  # In the selector's log-odds, against the best.
_MAY_DENY = np.log(0.05)
_NOT_ENTAILED = -7.0
_WILL = re.compile(r"^will\b", re.IGNORECASE)
_ONLY = re.compile(r"\b(?:only|other|else|outside|any\w*|except)\b", re.IGNORECASE)
_CUES = [
    re.compile(rf"\b(?:{cue})\b", re.IGNORECASE)
    for cue in (
        r"only|all|every|any|always|except|solely|exclusively|must",
        r"will|would|could|might|may|if|plans?|planned|planning|hop(?:e|es|ing)|expect\w*|consider\w*|propos\w+"
        r"|rumou?r\w*|reportedly|intends?|aims?",
        r"\d\w*",
    )
]


@dataclass(frozen=True, slots=True)
class Testimony:
    mentions: Sequence[Mention]
    evidence: Floats  # A row for each.
    later: Floats  # 1 at [i, j] where j can override i.
    is_about_another: Flags
    is_flipped: bool  # It is about the statement's opposite.

    @property
    def summary(self) -> Floats:
        count = np.log([len(self.evidence)], dtype="f")
        return np.concatenate([self.evidence.max(axis=0), self.evidence.mean(axis=0), count])


def testimony(message: str, library: Library, models: Models) -> Testimony | None:
    """None unless it is a yes/no question that the library comes near."""
    if not (stated := statement(message)):
        return None
    claim, denial, is_flipped = stated.text, stated.opposite, False
    if stated.is_negative and denial:  # Weighed as what it denies, so that silence confirms neither.
        claim, denial, is_flipped = denial, claim, True
    subject = " ".join([*_named_beside(message, library), claim])
    found = [each for each in library.look_up(subject, _SENTENCES_SCORED) if _speaks(subject, each.place)]
    if not found:
        return None
    relevance = np.array(models.selector.score(subject, [each.place.labelled for each in found]))
    chosen = _worth_judging(found, relevance)
    mentions = [found[at] for at in chosen]
    premises = [premise(each.place) for each in mentions]
    judged = models.judge.judge([(each, claim) for each in premises])
    # Entailment models call any other country or product a contradiction. A real one entails the denial.
    denied = np.full(len(mentions), _NOT_ENTAILED)
    doubted = np.flatnonzero((judged[:, 1] > _MAY_DENY) & bool(denial))
    denied[doubted] = models.judge.judge([(premises[at], denial or "") for at in doubted])[:, 0]
    # News tells of a prediction in the past tense, once it has come true.
    happened = _as_happened(claim, message) or claim
    since = judged if happened == claim else models.judge.judge([(each, happened) for each in premises])
    logs = np.column_stack([judged, denied, since])
    described = [_described(subject, each, library) for each in mentions]
    evidence = np.column_stack(
        [logs, np.exp(logs), relevance[chosen], relevance[chosen] - relevance.max(), described]
    )
    later = [[stated.is_about_now and other.is_after(each) for other in mentions] for each in mentions]
    elsewhere = [_is_about_another(subject, each.place) for each in mentions]
    return Testimony(mentions, evidence.astype("f"), np.array(later, "f"), np.array(elsewhere), is_flipped)


def _speaks(claim: str, place: Place) -> bool:
    """Under a telling headline any sentence seems to agree, and would make a baffling quote."""
    if place.document.kind != "news" or not place.label or place.is_the_lead:
        return True
    said = stems(place.sentence.text)
    return any(each.stem in said for each in terms(claim))


def _as_happened(claim: str, message: str) -> str | None:
    past = statement(_WILL.sub("Did", core(message))) if " will " in claim else None
    return (past.opposite if past.is_negative else past.text) if past else None


def _named_beside(message: str, library: Library) -> list[str]:
    """The K3, in "I have the K3. Is it safe?"."""
    asked = set(words(core(message)))
    names = {
        each.stem
        for each in terms(message)
        if each.is_name or each.is_number or (each.as_noun > 0.5 and each.stem in library.index.named)
    }
    return [word for word in words(message) if word not in asked and stem(word) in names]


def _worth_judging(found: Sequence[Mention], relevance: Floats) -> list[int]:
    """The most relevant, and the latest, which may put it in other words."""
    near = [int(at) for at in np.argsort(-relevance) if relevance[at] > relevance.max() - _LESS_RELEVANT]
    best = near[:_MOST_RELEVANT]
    since = min((found[at].last or "" for at in best), default="")
    newer = [at for at in near[_MOST_RELEVANT:] if (found[at].first or "") > since]
    return best + sorted(newer, key=lambda at: found[at].first or "", reverse=True)[:_MOST_RECENT]


def _is_about_another(claim: str, place: Place) -> bool:
    """Another year or model settles nothing, and "we do not ship to Brazil" is silent on Peru."""
    context = surroundings(place)
    is_denial = stance(place.sentence.text).negated and not _ONLY.search(place.sentence.text)
    return names_another(claim, context) or (is_denial and lacks_a_thing(claim, context))


def _described(claim: str, mention: Mention, library: Library) -> list[float]:
    place, index = mention.place, library.index
    sentence, context = place.sentence.text, surroundings(place)
    return [
        mention.hit.similarity,
        *gaps(terms(claim), premise(place), context, index.named, index.stems),
        *turned_round(claim, sentence),
        *(float(bool(cue.search(text))) for cue in _CUES for text in (sentence, claim)),
        float(names_another(claim, context)),
    ]
