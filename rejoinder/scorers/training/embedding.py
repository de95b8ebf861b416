"""Embeds texts for a training step."""

from collections.abc import Sequence
from typing import Any

import torch

from rejoinder.scorers.runtime import batches_of_like_length

_BATCH_TOKENS, _MOST_PADDING = 2000, 1.3


def embed(model: Any, texts: Sequence[str]) -> Any:
    """With gradients. Texts of like length go through together, as padding would double the work."""
    features = {name: each for name, each in model.preprocess(list(texts)).items() if torch.is_tensor(each)}
    lengths = features["attention_mask"].sum(1).tolist()
    batches = [list(range(len(texts)))]
    if model.device.type == "cpu":
        batches = list(batches_of_like_length(lengths, _BATCH_TOKENS, _MOST_PADDING))
    parts = []
    for rows in batches:
        longest = max(lengths[row] for row in rows)
        batch = {name: each[rows, :longest].to(model.device) for name, each in features.items()}
        parts.append(model(batch)["sentence_embedding"])
    return torch.cat(parts)[torch.tensor([row for rows in batches for row in rows]).argsort()]
