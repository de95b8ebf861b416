"""An FAQ as one encoder sees it."""

from collections.abc import Mapping, Sequence

import numpy as np

from rejoinder.knowledge.records import FaqEntry
from rejoinder.scorers.head import Head, Rows, class_means
from rejoinder.scorers.runtime import Floats

VectorsByText = Mapping[str, Floats]

_FEWEST_TELLING_WORDS = 5
_PASSAGE_WORDS = 80


def has_telling_answer(entry: FaqEntry) -> bool:
    """A short answer, such as "Yes, we do", says nothing about what was asked."""
    return len(entry.answer.split(maxsplit=_FEWEST_TELLING_WORDS)) >= _FEWEST_TELLING_WORDS


def passage(entry: FaqEntry) -> str:
    """The title and the start of the answer, which tell more together than apart."""
    return " ".join(f"{entry.questions[0]} {entry.answer}".split()[:_PASSAGE_WORDS])


def texts_to_embed(entries: Sequence[FaqEntry]) -> list[str]:
    phrasings = [question for entry in entries for question in entry.questions]
    return phrasings + [passage(entry) for entry in entries if has_telling_answer(entry)]


def is_small(entries: Sequence[FaqEntry], most_texts: int) -> bool:
    return sum(len(entry.questions) + has_telling_answer(entry) for entry in entries) <= most_texts


class EntrySpace:
    def __init__(self, entries: Sequence[FaqEntry], starts: Rows, vectors: VectorsByText) -> None:
        phrasings = np.array([vectors[question] for entry in entries for question in entry.questions])
        self.head = Head(phrasings, starts)
        self.phrasings = phrasings.astype(np.float16)
        self.centres = class_means(phrasings, starts)
        self.projected_centres = class_means(self.head.examples, starts)
        self.passages = np.array(
            [
                vectors[passage(entry)] if has_telling_answer(entry) else centre
                for entry, centre in zip(entries, self.centres, strict=True)
            ]
        )
        self.mean = self.centres.mean(axis=0)
