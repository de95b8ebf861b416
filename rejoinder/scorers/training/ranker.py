"""Fits the ranker, which joins the encoders' similarities with lexical and speaker features."""

import math
from typing import Any

import numpy as np
import torch
from torch.nn.functional import softplus

from rejoinder.scorers.network import Network, Scaling, Weights
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.training.network import (
    apply_layer,
    minimise,
    new_layer,
    scaling_for,
    size_of,
    storable,
)

_HIDDEN = 16
_FIRMNESS = 60.0  # Of the prior on the weights, so that a few dialogs cannot pull them far.


def fit_ranker(drills: Floats, start: Network | None = None) -> Network:
    """`drills` is indexed by context, candidate and feature, with the real reply as the first candidate.

    `start` is a ranker over the first of these features, and is the prior. The scores are log-odds against
    a turn picked at random, so they can be compared between conversations.
    """
    width = drills.shape[2]
    scaling = scaling_for(drills.reshape(-1, width))
    torch.manual_seed(0)
    layer = new_layer(width, _HIDDEN)
    prior = {name: torch.zeros_like(each) for name, each in layer.items()}
    if start:
        _overlay(scaling, start.weights)
        _overlay(prior, start.weights)
        layer = {name: each.clone().requires_grad_() for name, each in prior.items()}
    inputs = torch.tensor(Scaling(scaling)(drills), dtype=torch.float32)

    def loss() -> Any:
        scores = apply_layer(layer, inputs)
        log_odds = scores - math.log(scores.shape[1] - 1)
        each_alone = softplus(-log_odds[:, 0]) + softplus(log_odds[:, 1:]).sum(dim=1)
        among_rivals = -scores.log_softmax(dim=1)[:, 0]
        moved = size_of({name: each - prior[name] for name, each in layer.items()})
        return (among_rivals + 0.3 * each_alone).mean() + _FIRMNESS * moved / len(inputs)

    minimise(loss, layer)
    return Network(storable(scaling | layer))


def _overlay(onto: Weights, known: Weights) -> None:
    for name, each in onto.items():
        values = np.array(known[name], np.float32)
        each[tuple(map(slice, values.shape))] = torch.tensor(values) if torch.is_tensor(each) else values
