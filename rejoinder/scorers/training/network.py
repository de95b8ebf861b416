"""Fits the weights of `rejoinder.scorers.network`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from rejoinder.scorers.network import Weights
from rejoinder.scorers.runtime import Floats

_STEPS = 120


def scaling_for(rows: Floats) -> Weights:
    low, high = np.quantile(rows, [0.0005, 0.9995], axis=0)
    return {"mean": rows.mean(axis=0), "scale": rows.std(axis=0) + 1e-3, "low": low, "high": high}


def new_layer(inputs: int, hidden: int) -> Weights:
    shapes = {
        "linear": (inputs,),
        "bias": (),
        "hidden": (inputs, hidden),
        "hidden_bias": (hidden,),
        "output": (hidden,),
    }
    return {name: (0.1 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}


def apply_layer(layer: Weights, inputs: Any) -> Any:
    hidden = torch.tanh(inputs @ layer["hidden"] + layer["hidden_bias"])
    return inputs @ layer["linear"] + hidden @ layer["output"] + layer["bias"]


def size_of(layer: Weights) -> Any:
    return sum((layer[name] ** 2).sum() for name in ("linear", "hidden", "output"))


def minimise(loss: Callable[[], Any], *layers: Weights) -> None:
    parameters = [each for layer in layers for each in layer.values()]
    optimiser = torch.optim.LBFGS(parameters, max_iter=_STEPS, line_search_fn="strong_wolfe")

    def with_gradient() -> Any:
        optimiser.zero_grad()
        total = loss()
        total.backward()
        return total

    optimiser.step(with_gradient)


def rounded(values: Any) -> Any:
    return np.round(np.asarray(values.detach() if torch.is_tensor(values) else values, float), 4).tolist()


def storable(weights: Weights) -> Weights:
    return {name: rounded(values) for name, values in weights.items()}
