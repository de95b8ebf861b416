"""A small network from rows of evidence to log-odds, kept as JSON."""

from typing import Any

import numpy as np

from rejoinder.scorers.odds import Reals
from rejoinder.scorers.runtime import Floats

Weights = dict[str, Any]


class Layer:
    """A linear model plus one small hidden layer."""

    def __init__(self, weights: Weights) -> None:
        self._linear, self._bias, self._hidden, self._hidden_bias, self._output = (
            np.array(weights[name]) for name in ("linear", "bias", "hidden", "hidden_bias", "output")
        )

    def __call__(self, inputs: Reals) -> Reals:
        hidden = np.tanh(inputs @ self._hidden + self._hidden_bias)
        outputs: Reals = inputs @ self._linear + hidden @ self._output + self._bias
        return outputs


class Scaling:
    def __init__(self, weights: Weights) -> None:
        self._mean, self._scale, self._low, self._high = (
            np.array(weights[name]) for name in ("mean", "scale", "low", "high")
        )

    def __call__(self, evidence: Floats) -> Reals:
        # Beyond the range that it was fitted on, a linear term would grow ever surer.
        scaled: Reals = (evidence.clip(self._low, self._high) - self._mean) / self._scale
        return scaled


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._scaling, self._layer = Scaling(weights), Layer(weights)

    def __call__(self, evidence: Floats) -> Reals:
        return self._layer(self._scaling(evidence))
