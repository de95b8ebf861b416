"""Probabilities, log-odds, and the straight line in log-odds that corrects a probability."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]
Flags = NDArray[np.bool_]

_NEWTON_STEPS = 25


def sigmoid(log_odds: Reals) -> Reals:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


def logit(probability: Reals) -> Reals:
    probability = probability.clip(1e-6, 1 - 1e-6)
    return np.log(probability / (1 - probability))


def fit_logistic(inputs: Reals, right: Flags, weights: Reals, prior: Reals, firmness: Reals) -> Reals:
    """Weighted logistic regression with a normal prior. Importing scikit-learn would cost a server 1 s."""
    fitted = prior.copy()
    for _ in range(_NEWTON_STEPS):
        predicted = sigmoid(inputs @ fitted)
        gradient = inputs.T @ (weights * (predicted - right)) + firmness * (fitted - prior)
        curvature = (inputs.T * (weights * predicted * (1 - predicted))) @ inputs + np.diag(firmness)
        step = np.linalg.solve(curvature, gradient)
        fitted -= step / max(1.0, float(np.abs(inputs @ step).max(initial=0)) / 2)
    return fitted


@dataclass(frozen=True, slots=True)
class Correction:
    """Platt scaling. It keeps the order of probabilities, and leaves a certainty certain."""

    slope: float = 1.0
    shift: float = 0.0

    @classmethod
    def fit(cls, probabilities: Reals, right: Flags, weights: Reals) -> "Correction":
        """Little data leaves it near to no correction at all."""
        inputs = np.column_stack([logit(probabilities), np.ones(len(probabilities))])
        slope, shift = fit_logistic(inputs, right, weights, np.array([1.0, 0.0]), np.array([20.0, 4.0]))
        return cls(max(float(slope), 0.1), float(shift))

    def __call__(self, probabilities: Reals) -> Reals:
        corrected = sigmoid(self.slope * logit(probabilities) + self.shift)
        return np.where(probabilities == 1, 1.0, corrected.clip(max=1 - 1e-9))
