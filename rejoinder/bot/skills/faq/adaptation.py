"""Adapts the shipped calibrator to one FAQ, by asking it the phrasings that were left out of it.

A phrasing left out of an entry should be answered. One of an entry left out whole is a near miss.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from rejoinder.bot.skills.faq.matcher import Matcher, Readers
from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.entry_space import VectorsByText
from rejoinder.retrieval.faq_index import FaqIndex
from rejoinder.scorers.confidence import Calibrator
from rejoinder.scorers.odds import Correction, Flags, Reals
from rejoinder.scorers.runtime import Floats

_FOLDS = 5
_QUESTIONS_PER_FOLD = 120
_FEWEST_SPARE_PHRASINGS = 30
_FEWEST_ENTRIES = 10
_MOST_PHRASINGS = 6000


def adapt(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> Correction:
    probabilities, right, in_scope = rehearse(entries, quick, careful, calibrator)
    return Correction()


def rehearse(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> tuple[Reals, Flags, Flags]:
    rng = random.Random(0)
    shuffled = rng.sample(
        [entry for entry in entries if not entry.context_only], k=sum(not e.context_only for e in entries)
    )
    readers = Readers(_looking_up(quick), _looking_up(careful) if careful else None)
    outcomes = []
    for fold in range(_FOLDS):
        kept, asked = _split(shuffled, fold, rng)
        matcher = Matcher(FaqIndex(kept, quick, careful), readers, calibrator, Correction())
        matches = matcher.match([text for text, _ in asked], [()] * len(asked))
        outcomes += [
            (best.probability, kept[best.entry].id == expected, expected is not None)
            for (best, *_), (_, expected) in zip(matches, asked, strict=True)
        ]
    probabilities, right, in_scope = map(np.array, zip(*outcomes, strict=True))
    return probabilities, right, in_scope


def _split(
    entries: Sequence[FaqEntry], fold: int, rng: random.Random
) -> tuple[list[FaqEntry], list[tuple[str, str | None]]]:
    """The FAQ that remains, and what to ask it."""
    kept: list[FaqEntry] = []
    covered: list[tuple[str, str | None]] = []
    uncovered: list[tuple[str, str | None]] = []
    for number, entry in enumerate(entries):
        if number % _FOLDS == fold:
            uncovered += [(text, None) for text in entry.questions]
            continue
        # The title stays, because the entry's passage holds it.
        spare = entry.questions[1 + (fold + number) % _FOLDS :: _FOLDS]
        covered += [(text, entry.id) for text in spare]
        kept.append(replace(entry, questions=tuple(text for text in entry.questions if text not in spare)))
    half = _QUESTIONS_PER_FOLD // 2
    return kept, [each for group in (covered, uncovered) for each in rng.sample(group, min(len(group), half))]


def _looking_up(vectors: VectorsByText) -> Callable[[list[str]], Floats]:
    return lambda texts: np.array([vectors[text] for text in texts])
