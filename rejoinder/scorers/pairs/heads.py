"""From what a network saw in a pair to the task's outputs."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import nn

SHARPNESS = 20  # Turns outputs on the scale of a cosine into logits.
_HIDDEN = 64


@dataclass(frozen=True, slots=True)
class Seen:
    """A row for each pair."""

    likeness: Any  # One number, from about 0 to 1: the cosine, or a cross-encoder's own verdict.
    details: Any  # For the learned head.

    @classmethod
    def between(cls, firsts: Any, seconds: Any) -> "Seen":
        firsts, seconds = nn.functional.normalize(firsts), nn.functional.normalize(seconds)
        product, width = firsts * seconds, firsts.shape[1]
        details = torch.cat([product * width / 2, (firsts - seconds).abs() * width**0.5], dim=1)
        return cls(product.sum(1, keepdim=True), details)


class CosineHead(nn.Module):  # type: ignore[misc]
    """A line through the likeness for each output."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.slope = nn.Parameter(torch.full((outputs,), float(outputs == 1)))
        self.level = nn.Parameter(torch.full((outputs,), 0.5))

    def forward(self, seen: Seen) -> Any:
        return (seen.likeness - 0.5) * self.slope + self.level


class LearnedHead(CosineHead):
    """Adds a hidden layer over the two vectors' product and absolute difference. It starts as the cosine."""

    def __init__(self, outputs: int, details: int) -> None:
        super().__init__(outputs)
        self.layers = nn.Sequential(
            nn.Linear(details, _HIDDEN), nn.GELU(), nn.Linear(_HIDDEN, outputs, False)
        )
        nn.init.zeros_(self.layers[-1].weight)

    def forward(self, seen: Seen) -> Any:
        return super().forward(seen) + self.layers(seen.details) / SHARPNESS
