"""Fine-tunes an encoder, and a head over it, to expect the next turn of a dialog.

A conversation is a weighted sum of its turns' vectors. So each turn is encoded once, and serves both as
the reply to those before it and as context for those after: several times the examples for the same work.
"""

import random
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize

from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.dialogs.turns import TURNS_READ, recall_weights, terms_of
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.training.embedding import embed
from rejoinder.scorers.training.loop import Effort, best_device, half_precision, train

Turns = Sequence[str]

_TOKENS = 64
_TURNS_IN_A_BATCH = 160
_MOST_EPOCHS = 12
_SHARPNESS = 16
_ENCODER_RATE, _WORD_RATE, _HEAD_RATE = 7e-5, 4e-4, 3e-4
_WORDS_DROPPED = 0.12


def fine_tune(
    encoder: Any, head: Floats | None, dialogs: Sequence[Turns], seconds: float, checkpoint: Path, seed: str
) -> tuple[Floats, Effort]:
    """Changes the sentence-transformers model in place, and returns the head. Few dialogs end it early."""
    width = encoder.get_embedding_dimension()
    model = torch.nn.Module()
    model.encoder = encoder
    model.head = torch.nn.Parameter(torch.eye(3 * width + 1, width) if head is None else torch.tensor(head))
    model.to(best_device())
    for module in encoder.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0  # Drawing its masks would take a quarter of a CPU's time.
    table = encoder[0].auto_model.get_input_embeddings()
    table.sparse = True  # Or each part of a batch would fill a gradient the size of the vocabulary.
    vocabulary = table.weight
    groups = [
        {"params": [each for each in encoder.parameters() if each is not vocabulary], "lr": _ENCODER_RATE},
        {"params": [vocabulary], "lr": _WORD_RATE, "weight_decay": 0},
        {"params": [model.head], "lr": _HEAD_RATE, "weight_decay": 0},
    ]
    stretches = [each for dialog in dialogs for each in _stretches(dialog)]
    steps_in_an_epoch = max(sum(map(len, stretches)) // _TURNS_IN_A_BATCH, 1)

    @lru_cache(maxsize=1)
    def shuffled(epoch: int) -> list[Turns]:
        return random.Random(f"{seed} {epoch}").sample(stretches, len(stretches))

    def loss_at(step: int) -> Any:
        epoch, place = divmod(step, steps_in_an_epoch)
        rng = random.Random(f"{seed} {step}")
        batch = shuffled(epoch)[place::steps_in_an_epoch]
        return _loss(model, [[_thinned(prepared(turn), rng) for turn in each] for each in batch])

    tokens_when_serving, encoder.max_seq_length = encoder.max_seq_length, _TOKENS
    budget = Effort(_MOST_EPOCHS * steps_in_an_epoch, seconds)
    spent = train(model, groups, loss_at, budget, "Training", checkpoint)
    encoder.max_seq_length = tokens_when_serving
    return model.head.detach().cpu().numpy(), spent


def _stretches(dialog: Turns) -> list[Turns]:
    """A long dialog is cut up, or it would fill a batch with one subject."""
    return [dialog[start : start + TURNS_READ] for start in range(0, len(dialog) - 1, TURNS_READ - 1)]


def _thinned(text: str, rng: random.Random) -> str:
    """Against learning by heart. Unlike dropout, it makes a step cheaper."""
    words = text.split()
    return text if len(words) < 6 else " ".join(word for word in words if rng.random() > _WORDS_DROPPED)


def _loss(model: Any, batch: Sequence[Turns]) -> Any:
    """Each context must pick its reply from the other dialogs' turns, and each reply its context."""
    texts = [turn for stretch in batch for turn in stretch]
    stem_counts = [len(terms_of(text)) for text in texts]
    starts = np.repeat(np.cumsum([0, *map(len, batch)])[:-1], list(map(len, batch)))
    replies = np.flatnonzero(np.arange(len(texts)) > starts)
    weights = np.zeros((len(replies), 3, len(texts)), np.float32)
    for row, reply in enumerate(replies):
        weights[row, :, starts[reply] : reply] = recall_weights(stem_counts[starts[reply] : reply])

    with half_precision(model.head.device):
        vectors = normalize(embed(model.encoder, texts).float())
    recalled = normalize(torch.tensor(weights).to(vectors) @ vectors, dim=2).flatten(1)
    scores = _SHARPNESS * (recalled @ model.head[:-1] + model.head[-1]) @ vectors.T

    # Neither a turn of the same dialog nor the same words in another is a wrong reply.
    wordings = np.unique([text.lower() for text in texts], return_inverse=True)[1]
    no_rival = (starts[replies, None] == starts) | (wordings[replies, None] == wordings)
    no_rival[np.arange(len(replies)), replies] = False
    scores = scores.masked_fill(torch.tensor(no_rival, device=scores.device), -1e4)
    columns = torch.tensor(replies, device=scores.device)
    backwards = cross_entropy(scores[:, columns].T, torch.arange(len(replies), device=scores.device))
    return 0.75 * cross_entropy(scores, columns) + 0.25 * backwards
