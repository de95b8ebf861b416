"""Finds entries that ask the same thing and answer it differently."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.faq_index import FaqIndex
from rejoinder.scorers.polarity import conflicts, stance
from rejoinder.scorers.words import wording

_ALIKE = 0.85
_ALIKE_ON_AVERAGE = 0.97  # Averaging many phrasings draws every pair of related entries together.
_BLOCK = 512


@dataclass(frozen=True, slots=True)
class NearDuplicate:
    entries: tuple[FaqEntry, FaqEntry]
    shared_question: str | None = None


def near_duplicates(index: FaqIndex, sources: Collection[str]) -> list[NearDuplicate]:
    """Pairs with at least one entry from `sources`. Opposite twins are alike on purpose."""
    entries = index.entries
    askers: dict[str, dict[int, str]] = defaultdict(dict)
    for text, owner in zip(index.phrasings, index.owners.tolist(), strict=True):
        askers[wording(text)][owner] = text
    pairs: dict[tuple[int, int], str | None] = {
        (first, second): texts[first] for texts in askers.values() for first, second in pairwise(texts)
    }
    centres = index.quick.centres
    for start in range(0, len(entries), _BLOCK):
        later = np.triu(centres[start : start + _BLOCK] @ centres[start:].T, 1)
        for row, column in enumerate(later.argmax(axis=1).tolist()):
            first, second = entries[start + row], entries[start + column]
            few = min(len(first.questions), len(second.questions)) < 3
            if later[row, column] >= (_ALIKE if few else _ALIKE_ON_AVERAGE) and not conflicts(
                stance(first.questions[0]), [stance(second.questions[0])], ""
            ):
                pairs.setdefault((start + row, start + column), None)
    found = [NearDuplicate((entries[one], entries[other]), text) for (one, other), text in pairs.items()]
    return [pair for pair in found if _matters(*pair.entries, sources)]


def _matters(first: FaqEntry, second: FaqEntry, sources: Collection[str]) -> bool:
    if first.answer == second.answer or first.context_only or second.context_only:
        return False
    return first.source in sources or second.source in sources
