"""The small encoders of Baudis et al. 2016, as sentence-transformers modules over fixed word vectors."""

import sys
from typing import Any

import torch
from sentence_transformers.base.modules import Dense, Module
from sentence_transformers.sentence_transformer.modules import CNN, LSTM, Pooling, WordEmbeddings
from torch import nn

Features = dict[str, Any]

WIDTH = 192  # Of the recurrent and convolutional layers' outputs.
_KERNELS = (1, 3, 5)
_WORD_DROPOUT = 0.1


def word_vectors(model: Any) -> Any:
    """A transformer's table of token embeddings, centred and scaled for layers that start at random."""
    if isinstance(model[0], WordEmbeddings):
        return model[0]
    table = model[0].auto_model.get_input_embeddings().weight.detach().float()
    table = (table - table.mean(0)) / table.std()
    table[model.tokenizer.all_special_ids] = 0  # They are the same in every text.
    model.tokenizer.model_max_length = sys.maxsize  # It would warn of a limit that only the transformer has.
    return WordEmbeddings(model.tokenizer, table)


class WordDropout(Module):  # type: ignore[misc]
    """Blanks whole words while training, as in a deep averaging network (Iyyer et al. 2015)."""

    def forward(self, features: Features) -> Features:
        blanked = nn.functional.dropout1d(features["token_embeddings"], _WORD_DROPOUT, self.training)
        return features | {"token_embeddings": blanked}

    def save(self, output_path: str, **options: Any) -> None:
        self.save_config(output_path)


class Attention(Module):  # type: ignore[misc]
    """Weighs a text's tokens by how they bear on the other text's vector, `focus` (Tan et al. 2015)."""

    config_keys = ["dimension"]  # noqa: RUF012

    def __init__(self, dimension: int) -> None:
        super().__init__()
        self.dimension = dimension
        self.of_token, self.of_focus = (
            nn.Linear(dimension, dimension // 3),
            nn.Linear(dimension, dimension // 3),
        )
        self.weigh = nn.Linear(dimension // 3, 1)

    def forward(self, features: Features) -> Features:
        tokens, mask = features["token_embeddings"], features["attention_mask"].unsqueeze(-1)
        bearing = self.weigh(torch.tanh(self.of_token(tokens) + self.of_focus(features["focus"])[:, None]))
        # Weights average 1, so that the two texts reach their shared convolution on one scale.
        weights = bearing.masked_fill(mask == 0, -torch.inf).softmax(1) * mask.sum(1, keepdim=True)
        return features | {"token_embeddings": tokens * weights}

    def save(self, output_path: str, **options: Any) -> None:
        self.save_config(output_path)
        self.save_torch_weights(output_path)


def layers(name: str, dimension: int) -> Any:
    """From word vectors of that dimension to a sentence's vector."""
    match name:
        case "avg":
            stack = [Pooling(dimension, "mean"), _projection(dimension)]
        case "dan":
            deep = [
                Dense(dimension, dimension, activation_function=nn.ReLU(), use_residual=True)
                for _ in range(2)
            ]
            stack = [WordDropout(), Pooling(dimension, "mean"), *deep, _projection(dimension)]
        case "cnn":
            stack = _convolution(dimension)
        case "rnn":
            stack = [LSTM(dimension, WIDTH // 2), Pooling(WIDTH, "mean"), _projection(WIDTH)]
        case _:  # rnn-cnn, which attention builds on.
            stack = [LSTM(dimension, WIDTH // 2), *_convolution(WIDTH)]
    return nn.Sequential(*stack)


def _convolution(dimension: int) -> list[Any]:
    return [CNN(dimension, WIDTH // len(_KERNELS), list(_KERNELS)), Pooling(WIDTH, "max"), _projection(WIDTH)]


def _projection(dimension: int) -> Any:
    """It starts as the identity, so that a short training need not first undo a random one."""
    start = {"init_weight": torch.eye(dimension), "init_bias": torch.zeros(dimension)}
    return Dense(dimension, dimension, activation_function=nn.Identity(), **start)
