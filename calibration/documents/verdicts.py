"""Fits each sentence's relevance and direction from labels that are about whole questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from calibration.documents.networks import fit, tensor
from calibration.documents.sets import Questions
from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.asking import standing_alone
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.testimony import Testimony, testimony
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.documents.aggregation import shares, standing_odds
from rejoinder.scorers.network import Network
from rejoinder.scorers.spelling import Speller

# Chosen by cross-validation, with whole sets left out.
_HIDDEN, _DECAY, _LEANING_DECAY = 4, 1e-3, 1e-2
_WEIGHTS = {"argus": 0.15, "fever": 0.15, "shuffled": 0.5}
_LEANING_WEIGHTS = {"argus": 4.0}
_YES, _NO, _SILENT = range(3)


@dataclass(frozen=True)
class Example:
    source: Questions
    heard: Testimony | None
    verdict: str | None

    @property
    def label(self) -> int:
        """Of the statement as it was weighed."""
        assert self.heard
        return int((self.verdict == "no") != self.heard.is_flipped) if self.verdict else _SILENT


def examples(source: Questions, library: Library, models: Models) -> Iterator[Example]:
    speller = Speller(library.index.vocabulary)
    for text, verdict in source.verdicts:
        yield Example(
            source, testimony(standing_alone(Question(text, text, ()), speller), library, models), verdict
        )


def networks(found: Sequence[Example]) -> dict[str, Network]:
    found = [each for each in found if each.heard]
    relevance, direction = _sentence_networks(found)
    return {
        "relevance": relevance,
        "direction": direction,
        "leaning": _leaning([e for e in found if e.verdict]),
    }


def _sentence_networks(found: Sequence[Example]) -> list[Network]:
    counts = np.array([len(each.heard.evidence) for each in found])
    present = np.arange(counts.max()) < counts[:, None]
    rows = np.where(present, np.cumsum(present).reshape(present.shape) - 1, 0)
    later = tensor(
        np.array([np.pad(each.heard.later, (0, counts.max() - len(each.heard.later))) for each in found])
    )
    labels = [each.label for each in found]
    # Argus and FEVER say what is true, and not whether these sentences show it.
    may_be_silent = torch.tensor([not each.source.is_written and each.verdict is not None for each in found])
    weights, mask = _weights(found, _WEIGHTS), tensor(present)

    def loss(relevance: Any, direction: Any) -> Any:
        odds = ((mask * (relevance + way * direction).clamp(max=9).exp()[rows])[..., None] for way in (1, -1))
        yes, no = shares(*standing_odds(*odds, later))
        chances = torch.cat([yes, no, 1 - yes - no], dim=1) + 1e-7
        right, silent = chances[range(len(found)), labels], chances[:, _SILENT]
        not_wrong = (right + silent) * right / (chances[:, _YES] + chances[:, _NO])
        return -torch.where(may_be_silent, not_wrong, right).log() @ weights

    return fit(np.concatenate([each.heard.evidence for each in found]), loss, [_HIDDEN, _HIDDEN], _DECAY)


def _leaning(found: Sequence[Example]) -> Network:
    yes, weights = tensor([each.label == _YES for each in found]), _weights(found, _LEANING_WEIGHTS)
    [network] = fit(
        np.array([each.heard.summary for each in found]),
        lambda odds: binary_cross_entropy_with_logits(odds, yes, weights, reduction="sum"),
        [_HIDDEN],
        _LEANING_DECAY,
    )
    return network


def _weights(found: Sequence[Example], by_name: dict[str, float]) -> Any:
    weights = tensor([by_name.get(each.source.name, 1) for each in found])
    return weights / weights.sum()
