"""Fits the weights of `rejoinder.scorers.confidence.CandidateModel`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from rejoinder.scorers.odds import Flags
from rejoinder.scorers.runtime import Floats

Weights = dict[str, torch.Tensor]

# Chosen by cross-validation, with whole sets left out.
_WHICH_HIDDEN, _WHETHER_HIDDEN = 4, 12
_DECAY = 3e-3
_STEPS = 120


def fit_network(
    evidence: Sequence[Floats], right: Sequence[Flags], importance: Sequence[float]
) -> dict[str, Any]:
    """Each question brings a matrix of evidence by candidate, and which candidate is right, if any is."""
    rows = np.concatenate(evidence)
    low, high = np.quantile(rows, [0.0005, 0.9995], axis=0)
    mean, scale = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    inputs = _padded([(each.clip(low, high) - mean) / scale for each in evidence])
    present = _padded([np.ones(len(each)) for each in right])
    own_ranking = _padded([each[:, 0] for each in evidence])
    targets = _padded(right)
    shares_of_loss = torch.tensor(importance) / sum(importance)

    torch.manual_seed(0)
    width = rows.shape[1]
    which, whether = _new_layer(width, _WHICH_HIDDEN), _new_layer(2 * width + 1, _WHETHER_HIDDEN)
    optimiser = torch.optim.LBFGS(
        [*which.values(), *whether.values()], max_iter=_STEPS, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.where(own_ranking.any(dim=1, keepdim=True), own_ranking, _apply(which, inputs))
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
            _apply(whether, summary), targets.sum(dim=1), reduction="none"
        )
        size = sum(
            (layer[name] ** 2).sum() for layer in (which, whether) for name in ("linear", "hidden", "output")
        )
        total = (whether_loss - (log_shares * targets).sum(dim=1)) @ shares_of_loss + _DECAY * size
        total.backward()
        return total

    optimiser.step(loss)
    scaling = {"mean": mean, "scale": scale, "low": low, "high": high}
    return {name: rounded(values) for name, values in scaling.items()} | {
        name: {part: rounded(values.detach().numpy()) for part, values in layer.items()}
        for name, layer in (("which", which), ("whether", whether))
    }


def rounded(values: Any) -> Any:
    return np.round(np.asarray(values, float), 4).tolist()


def _padded(arrays: Sequence[Any]) -> torch.Tensor:
    return pad_sequence([torch.tensor(each, dtype=torch.float32) for each in arrays], batch_first=True)


def _new_layer(inputs: int, hidden: int) -> Weights:
    shapes = {
        "linear": (inputs,),
        "bias": (),
        "hidden": (inputs, hidden),
        "hidden_bias": (hidden,),
        "output": (hidden,),
    }
    return {name: (0.1 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}


def _apply(layer: Weights, inputs: torch.Tensor) -> torch.Tensor:
    hidden = torch.tanh(inputs @ layer["hidden"] + layer["hidden_bias"])
    return inputs @ layer["linear"] + hidden @ layer["output"] + layer["bias"]
