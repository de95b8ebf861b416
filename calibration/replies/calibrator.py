"""Fits the calibrator: from the evidence about a retrieved reply to the log-odds that it is right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from calibration.replies.situations import Situation
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.scorers.network import Network, Scaling
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.training.network import (
    apply_layer,
    minimise,
    new_layer,
    scaling_for,
    size_of,
    storable,
)

IRC = "ubuntu-irc"

# Chosen by cross-validation, with whole sets left out.
_HIDDEN, _DECAY = 32, 3e-3


@dataclass(frozen=True)
class Observed:
    """The judged replies on one shortlist."""

    store: str
    quick: Floats
    careful: Floats | None
    right: list[bool]
    weight: float
    is_natural: bool


def observe(store: str, selector: Selector, situations: Iterable[Situation]) -> list[Observed]:
    observed = []
    for each in situations:
        context = selector.scorer.read(each.context)
        if evidence := selector.evidence(context, context[-2::-2], each.hidden):
            verdicts = [each.judge(reply) for reply in evidence.replies]
            rows = [row for row, it in enumerate(verdicts) if it is not None and not evidence.ruled_out[row]]
            if rows:
                right = [bool(verdicts[row]) for row in rows]
                opinion = selector.second_opinion
                careful = opinion.numbers(each.context[-1], evidence)[rows] if opinion else None
                observed.append(
                    Observed(store, evidence.numbers[rows], careful, right, each.weight, each.is_natural)
                )
    return observed


def fit_calibrator(observed: Sequence[Observed], stage: str) -> Network:
    """IRC gets a shift of its own, as every store does when it is indexed."""
    observed = [each for each in observed if getattr(each, stage) is not None]
    rows = np.concatenate([getattr(each, stage) for each in observed])
    scaling = scaling_for(rows)
    inputs = torch.tensor(Scaling(scaling)(rows), dtype=torch.float32)
    right, weights, is_irc = torch.tensor(
        [(it, each.weight, each.store == IRC) for each in observed for it in each.right]
    ).T
    torch.manual_seed(0)
    layer, irc = new_layer(rows.shape[1], _HIDDEN), {"shift": torch.zeros((), requires_grad=True)}
    total = sum(each.weight for each in observed)

    def loss() -> Any:
        log_odds = apply_layer(layer, inputs) + irc["shift"] * is_irc
        misfit = binary_cross_entropy_with_logits(log_odds, right, weights, reduction="sum")
        return misfit / total + _DECAY * size_of(layer)

    minimise(loss, layer, irc)
    return Network(storable(scaling | layer))
