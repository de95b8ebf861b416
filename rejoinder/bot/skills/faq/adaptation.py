"""Adapts the shipped calibrator to one FAQ, by asking it the phrasings that were left out of it.

A phrasing left out of an entry should be answered. One of an entry left out whole is a near miss.
An FAQ with too few phrasings to spare has only the near misses, so its confidence can only be lowered.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from rejoinder.bot.skills.faq.matcher import Matcher, Readers
from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.entry_space import VectorsByText
from rejoinder.retrieval.faq_index import FaqIndex
from rejoinder.scorers.confidence import Calibrator
from rejoinder.scorers.odds import Correction, Reals
from rejoinder.scorers.runtime import Floats

_PARTS = 5
_QUESTIONS = 600
_PHRASINGS_INDEXED = 10_000  # Over all rounds. A large FAQ gives enough questions in one.
_FEWEST_ENTRIES, _FEWEST_SPARE_PHRASINGS = 15, 50
_NEAR_MISS_SHARE = 0.2
_BOLDEST = Correction(slope=1.0, shift=0.3)  # Staff's phrasings are tidier than customers' questions.
_USUAL_CONFUSION = 0.3  # The FAQs in calibration/sets stay under it.
_USUAL_ENTRIES = 30  # Counted in with the FAQ's own, so that a few twins in a small one do little.
_CAUTION_PER_CONFUSION, _MOST_CAUTION = 12.0, 0.75
_SPARE_PHRASINGS_THAT_SETTLE = 2

_Asked = tuple[str, str | None]


class _Tempering(Correction):
    """A confusable FAQ overrates only its likely answers, so the rest and "did you mean" are left alone."""

    def __call__(self, probabilities: Reals) -> Reals:
        return np.minimum(probabilities, super().__call__(probabilities))


def adapt(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> Correction:
    """No correction for an FAQ with too few phrasings to spare."""
    entries = _in_reach(entries)
    if len(entries) < _FEWEST_ENTRIES or not _can_spare(entries):
        return Correction()
    results = _ask_left_out(entries, quick, careful, calibrator)
    probabilities, right, near_miss = map(np.array, zip(*results, strict=True))
    if near_miss.all():
        return Correction()
    share = near_miss.mean()
    weights = np.where(near_miss, _NEAR_MISS_SHARE / share, (1 - _NEAR_MISS_SHARE) / (1 - share))
    fitted = Correction.fit(probabilities, right, weights)
    return Correction(min(fitted.slope, _BOLDEST.slope), min(fitted.shift, _BOLDEST.shift))


def measure_caution(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> float:
    """Grows with how readily one entry is taken for another. 0 for a usual FAQ, and for one that adapts."""
    entries = _in_reach(entries)
    if len(entries) < _FEWEST_ENTRIES or _can_spare(entries):
        return 0.0
    # Titles alone are indexed ten times sooner, and `temper` allows for the other phrasings.
    titles = [replace(entry, questions=entry.questions[:1]) for entry in entries]
    results = _ask_left_out(titles, quick, careful, calibrator)
    confusion = float(np.mean([probability for probability, *_ in results]))
    excess = (confusion - _USUAL_CONFUSION) * len(entries) / (len(entries) + _USUAL_ENTRIES)
    return min(max(_CAUTION_PER_CONFUSION * excess, 0.0), _MOST_CAUTION)


def temper(entries: Sequence[FaqEntry], caution: float) -> Correction:
    """The caution fades as entries gain phrasings, taught ones too. Many for one entry settle only that."""
    spare = np.array([len(entry.questions) - 1 for entry in _in_reach(entries)])
    unsettled = float((1 - spare / _SPARE_PHRASINGS_THAT_SETTLE).clip(min=0).mean())
    return _Tempering(slope=1 / (1 + caution * unsettled))


def _in_reach(entries: Sequence[FaqEntry]) -> list[FaqEntry]:
    return [entry for entry in entries if not entry.context_only]


def _can_spare(entries: Sequence[FaqEntry]) -> bool:
    return sum(len(entry.questions) - 1 for entry in entries) >= _FEWEST_SPARE_PHRASINGS


def _ask_left_out(
    entries: Sequence[FaqEntry], quick: VectorsByText, careful: VectorsByText | None, calibrator: Calibrator
) -> Iterator[tuple[float, bool, bool]]:
    """For each question: the best match's probability, whether it is right, and whether none could be."""
    rng, entries = random.Random(0), list(entries)
    rng.shuffle(entries)
    readers = Readers(_looking_up(quick), _looking_up(careful) if careful else None)
    rounds = min(max(_PHRASINGS_INDEXED // sum(len(entry.questions) for entry in entries), 1), _PARTS)
    for part in range(rounds):
        kept, *groups = _split(entries, part)
        asked = [
            each for group in groups for each in rng.sample(group, min(len(group), _QUESTIONS // rounds // 2))
        ]
        matcher = Matcher(FaqIndex(kept, quick, careful), readers, calibrator, Correction())
        matches = matcher.match([text for text, _ in asked], [()] * len(asked))
        for (best, *_), (_, expected) in zip(matches, asked, strict=True):
            yield best.probability, kept[best.entry].id == expected, expected is None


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
