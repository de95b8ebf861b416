"""Fits the weights of `rejoinder.scorers.confidence.CandidateModel`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from rejoinder.scorers.network import Scaling
from rejoinder.scorers.odds import Flags
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.training.network import (
    apply_layer,
    minimise,
    new_layer,
    scaling_for,
    size_of,
    storable,
)

# Chosen by cross-validation, with whole sets left out.
_WHICH_HIDDEN, _WHETHER_HIDDEN = 4, 12
_DECAY = 3e-3


def fit_network(
    evidence: Sequence[Floats], right: Sequence[Flags], importance: Sequence[float]
) -> dict[str, Any]:
    """Each question brings a matrix of evidence by candidate, and which candidate is right, if any is."""
    rows = np.concatenate(evidence)
    scaling = scaling_for(rows)
    inputs = _padded([Scaling(scaling)(each) for each in evidence])
    present = _padded([np.ones(len(each)) for each in right])
    own_ranking = _padded([each[:, 0] for each in evidence])
    targets = _padded(right)
    shares_of_loss = torch.tensor(importance) / sum(importance)

    torch.manual_seed(0)
    width = rows.shape[1]
    which, whether = new_layer(width, _WHICH_HIDDEN), new_layer(2 * width + 1, _WHETHER_HIDDEN)

    def loss() -> torch.Tensor:
        scores = torch.where(own_ranking.any(dim=1, keepdim=True), own_ranking, apply_layer(which, inputs))
        log_shares = (scores - 1e4 * (1 - present)).log_softmax(dim=1)
        shares = log_shares.exp()
        summary = torch.cat(
            [
                (inputs * shares[..., None]).sum(dim=1),
                inputs.sum(dim=1) / present.sum(dim=1, keepdim=True),
                -(shares * log_shares).sum(dim=1, keepdim=True),
            ],
            dim=1,
        )
        whether_loss = torch.nn.functional.binary_cross_entropy_with_logits(
            apply_layer(whether, summary), targets.sum(dim=1), reduction="none"
        )
        size = size_of(which) + size_of(whether)
        return (whether_loss - (log_shares * targets).sum(dim=1)) @ shares_of_loss + _DECAY * size

    minimise(loss, which, whether)
    return storable(scaling) | {"which": storable(which), "whether": storable(whether)}


def _padded(arrays: Sequence[Any]) -> torch.Tensor:
    return pad_sequence([torch.tensor(each, dtype=torch.float32) for each in arrays], batch_first=True)
