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
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.runtime import Floats

_PARTS = 5
_QUESTIONS = 600
_PHRASINGS_INDEXED = 10_000  # Over all rounds. A large FAQ gives enough questions in one.
_FEWEST_ENTRIES, _FEWEST_SPARE_PHRASINGS = 15, 50
_NEAR_MISS_SHARE = 0.2
_BOLDEST = Correction(slope=1.0, shift=0.3)  # Staff's phrasings are tidier than customers' questions.

_Asked = tuple[str, str | None]


def adapt(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> Correction:
    """No correction for an FAQ with too few phrasings to spare."""
    rng = random.Random(0)
    entries = [entry for entry in entries if not entry.context_only]
    phrasings = sum(len(entry.questions) for entry in entries)
    if len(entries) < _FEWEST_ENTRIES or phrasings - len(entries) < _FEWEST_SPARE_PHRASINGS:
        return Correction()
    rng.shuffle(entries)
    readers = Readers(_looking_up(quick), _looking_up(careful) if careful else None)
    rounds = min(max(_PHRASINGS_INDEXED // phrasings, 1), _PARTS)
    results = []
    for part in range(rounds):
        kept, *groups = _split(entries, part)
        asked = [
            each for group in groups for each in rng.sample(group, min(len(group), _QUESTIONS // rounds // 2))
        ]
        matcher = Matcher(FaqIndex(kept, quick, careful), readers, calibrator, Correction())
        matches = matcher.match([text for text, _ in asked], [()] * len(asked))
        results += [
            (best.probability, kept[best.entry].id == expected, expected is None)
            for (best, *_), (_, expected) in zip(matches, asked, strict=True)
        ]
    probabilities, right, near_miss = map(np.array, zip(*results, strict=True))
    if near_miss.all():
        return Correction()
    share = near_miss.mean()
    weights = np.where(near_miss, _NEAR_MISS_SHARE / share, (1 - _NEAR_MISS_SHARE) / (1 - share))
    fitted = Correction.fit(probabilities, right, weights)
    return Correction(min(fitted.slope, _BOLDEST.slope), min(fitted.shift, _BOLDEST.shift))


def _split(entries: Sequence[FaqEntry], part: int) -> tuple[list[FaqEntry], list[_Asked], list[_Asked]]:
    """The FAQ that remains, questions that it covers, and questions that it no longer does."""
    kept: list[FaqEntry] = []
    covered: list[_Asked] = []
    uncovered: list[_Asked] = []
    for number, entry in enumerate(entries):
        if number % _PARTS == part:
            uncovered += [(text, None) for text in entry.questions]
            continue
        # The title stays, because the entry's passage holds it.
        title, *others = entry.questions
        spare = others[(part + number // _PARTS) % _PARTS :: _PARTS]
        covered += [(text, entry.id) for text in spare]
        kept.append(replace(entry, questions=(title, *(text for text in others if text not in spare))))
    return kept, covered, uncovered


def _looking_up(vectors: VectorsByText) -> Callable[[list[str]], Floats]:
    return lambda texts: np.array([vectors[text] for text in texts])
