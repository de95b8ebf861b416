"""Multinomial logistic regression, which sees what tells classes apart across all of their examples."""

import numpy as np

from rejoinder.scorers.head import Rows
from rejoinder.scorers.runtime import Floats

# Stopping this early is the regularisation, and keeps an edit's refit under a second at any size.
_STEPS, _BATCH, _MOST_PASSES = 400, 128, 8
_RATE, _MOMENTUM, _SMOOTHING = 0.08, 0.9, 0.99


class SoftmaxHead:
    def __init__(self, examples: Floats, classes: Rows) -> None:
        """Fitted with Adam, from a fixed seed."""
        rng = np.random.default_rng(0)
        self._weights = np.zeros((examples.shape[1], classes.max() + 1), np.float32)
        velocity, spread = np.zeros_like(self._weights), np.zeros_like(self._weights)
        order = np.concatenate([rng.permutation(len(examples)) for _ in range(_MOST_PASSES)])
        for step, rows in enumerate(np.array_split(order, len(order) // _BATCH + 1)[:_STEPS], 1):
            errors = np.exp(self.log_probabilities(examples[rows]))
            errors[np.arange(len(rows)), classes[rows]] -= 1
            gradient = examples[rows].T @ errors
            velocity += (1 - _MOMENTUM) * (gradient - velocity)
            spread += (1 - _SMOOTHING) * (gradient**2 - spread)
            self._weights -= _RATE * velocity / (np.sqrt(spread / (1 - _SMOOTHING**step)) + 1e-6)

    def log_probabilities(self, examples: Floats) -> Floats:
        scores = examples @ self._weights
        scores -= scores.max(axis=-1, keepdims=True)
        normalised: Floats = scores - np.log(np.exp(scores).sum(axis=-1, keepdims=True))
        return normalised
