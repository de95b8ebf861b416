"""What speaks for and against each candidate entry, as the numbers that the calibrator weighs.

A change here calls for `make calibrator`.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from rejoinder.retrieval.entry_space import EntrySpace, has_telling_answer
from rejoinder.retrieval.faq_index import FaqIndex, Retrieval
from rejoinder.scorers.odds import Flags
from rejoinder.scorers.polarity import Stance, conflicts, stance
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.words import weighted_stems

_SOFTMAX_WEIGHT, _HEAD_SHARPNESS = 0.8, 5.5
_PHRASINGS_READ = 3
_ANSWER_CHARACTERS_READ = 1500

# Phrasings come up again and again. Customers' words are never kept.
_phrasing_stance = lru_cache(maxsize=8_000)(stance)
_phrasing_stems = lru_cache(maxsize=8_000)(weighted_stems)


@dataclass(frozen=True, slots=True)
class Evidence:
    """A row for each candidate."""

    numbers: Floats
    ruled_out: Flags
    nearest_phrasings: list[list[str]]
    negation_differs: list[bool]


def gather(index: FaqIndex, found: Retrieval, text: str, vector: Floats) -> Evidence:
    """The cheap evidence: the quick encoder's, the words' and the stance's."""
    meaning, similarities = _meaning(index.quick, found, vector)
    by_nearness = np.argsort(-np.where(found.owned, similarities, -9), axis=1, kind="stable")
    asked, terms = stance(text), _weighed(index, weighted_stems(text))
    numbers, ruled_out, nearest, negation_differs = [], [], [], []
    for entry, owned, order in zip(found.entries.tolist(), found.owned.sum(axis=1), by_nearness, strict=True):
        phrasings = [index.phrasings[row] for row in found.near.rows[order[: min(owned, _PHRASINGS_READ)]]]
        offered = [_phrasing_stance(each) for each in phrasings]
        record = index.entries[entry]
        telling = has_telling_answer(record)
        answer = record.answer[:_ANSWER_CHARACTERS_READ] if telling else ""
        ruled_out.append(conflicts(asked, offered, answer))
        nearest.append(phrasings)
        negation_differs.append(all(each.negated != asked.negated for each in offered))
        numbers.append(
            (
                math.log(len(record.questions)),
                len(record.questions) == 1,
                telling,
                *_overlap(index, entry, terms, phrasings[0]),
                *_stance_gaps(asked, offered),
            )
        )
    scores = [found.nearest_by_ngrams, found.ngram_scores, found.keyword_scores, found.softmax_scores]
    votes = meaning[:, 0]
    columns = np.column_stack(
        [_own_ranking(found, votes), meaning, *scores, numbers, _trusted_votes(index, found, votes)]
    ).astype(np.float32)
    return Evidence(columns, np.array(ruled_out), nearest, negation_differs)


def careful_numbers(space: EntrySpace, found: Retrieval, cheap: Evidence, vector: Floats) -> Floats:
    return np.column_stack([cheap.numbers, _meaning(space, found, vector)[0]])


def _own_ranking(found: Retrieval, votes: Floats) -> Floats:
    """Heads trained on this very FAQ rank its entries better than a general rule does. All 0 without them."""
    heads = votes + _SOFTMAX_WEIGHT * found.softmax_scores
    lead: Floats = (heads - heads.max()) * (_HEAD_SHARPNESS if found.softmax_scores.any() else 0)
    return lead


def _trusted_votes(index: FaqIndex, found: Retrieval, votes: Floats) -> Floats:
    """The head's votes are worth more the more phrasings it had."""
    trust = min(np.log(index.counts[found.entries]).mean() / 4, 1)
    log_votes = np.log(votes.clip(0) + 0.05)
    return np.column_stack([votes * trust, log_votes, log_votes * trust])


def _meaning(space: EntrySpace, found: Retrieval, vector: Floats) -> tuple[Floats, Floats]:
    """Columns by candidate, and the question's similarity to each neighbour."""
    projected = space.head.project(vector)
    votes, unexplained = space.head.votes(projected, found.near)
    similarities = space.head.examples[found.near.rows] @ projected
    nearest = np.where(found.owned, similarities, -1).argmax(axis=1)
    centres = space.centres[found.entries]
    among_candidates = centres @ centres.T
    np.fill_diagonal(among_candidates, 0)
    columns = np.empty((len(centres), 9), np.float32)
    columns[:, 0] = found.owned @ votes
    columns[:, 1] = similarities[nearest]
    columns[:, 2] = space.phrasings[found.near.rows[nearest]] @ vector
    columns[:, 3] = centres @ vector
    columns[:, 4] = space.projected_centres[found.entries] @ projected
    columns[:, 5] = space.passages[found.entries] @ vector
    columns[:, 6] = among_candidates.max(axis=1)  # In a crowded topic, being near means less.
    columns[:, 7] = space.mean @ vector
    columns[:, 8] = unexplained
    return columns, similarities


def _weighed(index: FaqIndex, stems: tuple[tuple[str, float], ...]) -> dict[str, float]:
    """A stem weighs more the rarer it is, in English and in this FAQ."""
    size = math.log(len(index.entries) + 3)
    used = index.entries_with_stem
    return {term: weight * (1 - math.log(used.get(term, 0) + 1) / size) for term, weight in stems}


def _overlap(index: FaqIndex, entry: int, asked: dict[str, float], phrasing: str) -> tuple[float, ...]:
    """A near miss shows as a telling word that the other side lacks."""
    questions, answer = index.question_stems[entry], index.answer_stems[entry]
    unasked = {term: weight for term, weight in asked.items() if f" {term} " not in questions}
    untold = {term: weight for term, weight in unasked.items() if f" {term} " not in answer}
    unknown = sum(weight for term, weight in untold.items() if term not in index.entries_with_stem)
    offered = _weighed(index, _phrasing_stems(phrasing))
    unechoed = [weight for term, weight in offered.items() if term not in asked]
    total = sum(asked.values()) + 1e-6
    return (
        math.log(len(asked) + 1),
        math.log(total + 0.3),
        sum(unasked.values()) / total,
        sum(untold.values()) / total,
        unknown / total,
        max(untold.values(), default=0),
        math.log1p(total - sum(untold.values())),
        sum(unechoed) / (sum(offered.values()) + 1e-6),
        max(unechoed, default=0),
        min(max(untold.values(), default=0), max(unechoed, default=0)),
    )


def _stance_gaps(asked: Stance, offered: list[Stance]) -> tuple[bool, ...]:
    kinds = frozenset().union(*(each.kinds for each in offered))
    return (
        asked.negated and not any(each.negated for each in offered),
        not asked.negated and all(each.negated for each in offered),
        all(each.undoes != asked.undoes for each in offered),
        bool(asked.kinds & kinds),
        bool(asked.kinds and kinds and not asked.kinds & kinds),
    )
