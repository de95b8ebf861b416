"""Runs a task's questions through the product's own retrieval and evidence, with every stage on."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from calibration.tasks import Task
from rejoinder.bot.models import Models
from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.skills.faq.evidence import careful_numbers, gather
from rejoinder.retrieval.entry_space import is_small, texts_to_embed
from rejoinder.retrieval.faq_index import FaqIndex
from rejoinder.scorers.odds import Flags
from rejoinder.scorers.runtime import Floats, OnnxModel
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy


@dataclass(frozen=True)
class Observation:
    """One question, with a row for each candidate that was not ruled out."""

    task: Task
    text: str
    in_scope: bool
    quick: Floats
    careful: Floats | None  # None where the FAQ is too large for the careful encoder.
    right: Flags
    nearest_phrasings: list[str]
    negation_differs: list[bool]
    phrasing_counts: list[int]


class Observer:
    def __init__(self, models: Models, careful_limit: int) -> None:
        self._careful_limit = careful_limit
        self._models = models
        self.quick: dict[str, Floats] = {}
        self.careful: dict[str, Floats] = {}

    def observe(self, task: Task) -> list[Observation]:
        texts = texts_to_embed(task.entries)
        takes_care = is_small(task.entries, self._careful_limit)
        self._embed(texts, takes_care)
        index = FaqIndex(task.entries, self.quick, self.careful if takes_care else None)
        speller = Speller(index.vocabulary)
        texts = [unwrapped(speller.mend(tidy(each.text))) or each.text for each in task.traffic]
        self._embed(texts, takes_care)
        observations = []
        for text, labelled in zip(texts, task.traffic, strict=True):
            found = index.search(text, self.quick[text])
            assert found
            cheap = gather(index, found, text, self.quick[text])
            kept = [row for row, ruled_out in enumerate(cheap.ruled_out) if not ruled_out]
            if not kept:
                continue
            observations.append(
                Observation(
                    task,
                    text,
                    labelled.expected is not None,
                    cheap.numbers[kept],
                    careful_numbers(index.careful, found, cheap, self.careful[text])[kept]
                    if index.careful
                    else None,
                    np.array([task.entries[entry].id == labelled.expected for entry in found.entries[kept]]),
                    [cheap.nearest_phrasings[row][0] for row in kept],
                    [cheap.negation_differs[row] for row in kept],
                    index.counts[found.entries[kept]].tolist(),
                )
            )
        return observations

    def _embed(self, texts: Iterable[str], takes_care: bool) -> None:
        _fill(self.quick, texts, self._models.encoder)
        if takes_care:
            _fill(self.careful, texts, self._models.careful_encoder)


def _fill(vectors: dict[str, Floats], texts: Iterable[str], encoder: OnnxModel) -> None:
    missing = sorted(set(texts) - vectors.keys())
    vectors.update(zip(missing, encoder.run(missing), strict=True))
