"""Fits small networks to a loss over their outputs."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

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


def fit(rows: Floats, loss: Callable[..., Any], hidden: Sequence[int], decay: float) -> list[Network]:
    """One network for each size of hidden layer. `loss` is given each one's outputs for all the rows."""
    scaling = scaling_for(rows)
    inputs = tensor(Scaling(scaling)(rows))
    torch.manual_seed(0)
    layers = [new_layer(rows.shape[1], size) for size in hidden]
    minimise(
        lambda: loss(*(apply_layer(each, inputs) for each in layers)) + decay * sum(map(size_of, layers)),
        *layers,
    )
    return [Network(storable(scaling) | storable(each)) for each in layers]


def tensor(values: Any) -> Any:
    return torch.tensor(values, dtype=torch.float32)
