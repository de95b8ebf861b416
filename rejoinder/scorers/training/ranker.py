"""Fits the ranker, which joins the encoders' similarities with lexical and speaker features."""

import math
from typing import Any

import numpy as np
import torch
from torch.nn.functional import softplus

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

_HIDDEN = 16
_FIRMNESS, _FIRMNESS_OF_A_CHANGE = 60.0, 50.0  # Of the priors on the weights.


def fit_ranker(drills: Floats) -> Network:
    """`drills` is indexed by context, candidate and feature, with the real reply as the first candidate.

    The scores are log-odds against a turn picked at random, so they can be compared between conversations.
    """
    scaling = scaling_for(drills.reshape(-1, drills.shape[2]))
    inputs = torch.tensor(Scaling(scaling)(drills), dtype=torch.float32)
    torch.manual_seed(0)
    layer = new_layer(drills.shape[2], _HIDDEN)
    minimise(lambda: _misfit(apply_layer(layer, inputs)) + _FIRMNESS * size_of(layer) / len(inputs), layer)
    return Network(storable(scaling | layer))


def extend_ranker(start: Network, drills: Floats) -> Network:
    """Adds the features after those that `start` reads. The first of them is the trained scorer's own score.

    It learns only how far to trust `start`, and a linear correction: a hidden layer overfits so few dialogs.
    """
    old = {name: np.array(each) for name, each in start.weights.items()}
    known, width = len(old["linear"]), drills.shape[2]
    fresh = scaling_for(drills.reshape(-1, width))
    scaling = {name: np.concatenate([old[name], each[known:]]) for name, each in fresh.items()}
    inputs, before = torch.tensor(Scaling(scaling)(drills)), torch.tensor(start(drills[..., :known]))
    first = {"trust": np.array(1.0), "change": np.zeros(width), "bias": np.array(0.0)}
    fitted = {name: torch.tensor(each, requires_grad=True) for name, each in first.items()}

    def loss() -> Any:
        scores = fitted["trust"] * before + inputs @ fitted["change"] + fitted["bias"]
        moved = fitted["change"].square().sum() - fitted["change"][known].square()
        return _misfit(scores) + _FIRMNESS_OF_A_CHANGE * moved / len(inputs)

    minimise(loss, fitted)
    trust, change, bias = (each.detach().numpy() for each in fitted.values())
    layer = {
        "linear": trust * np.pad(old["linear"], (0, width - known)) + change,
        "bias": trust * old["bias"] + bias,
        "hidden": np.pad(old["hidden"], ((0, width - known), (0, 0))),
        "hidden_bias": old["hidden_bias"],
        "output": trust * old["output"],
    }
    return Network(storable(scaling | layer))


def _misfit(scores: Any) -> Any:
    log_odds = scores - math.log(scores.shape[1] - 1)
    each_alone = softplus(-log_odds[:, 0]) + softplus(log_odds[:, 1:]).sum(dim=1)
    return (-scores.log_softmax(dim=1)[:, 0] + 0.3 * each_alone).mean()
