"""Networks that look at pairs of texts. Each is a pretrained `base` and any `layers` of its own."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.base.modules import Transformer
from sentence_transformers.sentence_transformer.modules import WordEmbeddings
from torch import nn
from transformers.utils.logging import disable_progress_bar

from rejoinder.scorers.models import ModelError
from rejoinder.scorers.pairs import encoders
from rejoinder.scorers.pairs.heads import SHARPNESS, Seen
from rejoinder.scorers.pairs.scorer import Design
from rejoinder.scorers.pairs.tasks import Pair, distinct_rows
from rejoinder.scorers.training.embedding import embed

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"

_TEXTS_AT_ONCE = 32  # Of like length: most of a larger batch would be padding.


class Network(nn.Module):  # type: ignore[misc]
    """Called with pairs, it gives what it has `Seen`."""

    rivals = 31  # How many other answers in a batch it can try against a question at little cost.
    pairs_at_once = 10_000  # When scoring. A text is encoded once among them.

    def __init__(self, base: Any, layers: Any, details: int) -> None:
        super().__init__()
        self.base, self.layers, self.details = base, layers, details

    def forward(self, pairs: Sequence[Pair]) -> Seen:
        texts, rows = distinct_rows(text for pair in pairs for text in pair)
        vectors = self.encode(texts)
        return Seen.between(vectors[rows[::2]], vectors[rows[1::2]])


class BiEncoder(Network):
    def __init__(self, design: Design, source: str) -> None:
        base = _tunable(_loaded(SentenceTransformer, source, Transformer), design.max_tokens)
        super().__init__(base, nn.Sequential(), 2 * base.get_embedding_dimension())

    def encode(self, texts: Sequence[str]) -> Any:
        return embed(self.base, texts)


class SmallEncoder(Network):
    def __init__(self, design: Design, source: str) -> None:
        vectors = encoders.word_vectors(_loaded(SentenceTransformer, source, Transformer, WordEmbeddings))
        vectors.max_seq_length = design.max_tokens
        layers = encoders.layers(design.name, vectors.get_embedding_dimension())
        base = SentenceTransformer(modules=[vectors], device="cpu").requires_grad_(False)
        super().__init__(base, layers, 2 * layers[-1].get_embedding_dimension())

    def encode(self, texts: Sequence[str]) -> Any:
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        parts = [
            self.layers(self._words([texts[row] for row in order[start : start + _TEXTS_AT_ONCE]]))
            for start in range(0, len(texts), _TEXTS_AT_ONCE)
        ]
        return torch.cat([part["sentence_embedding"] for part in parts])[torch.tensor(order).argsort()]

    def _words(self, texts: Sequence[str]) -> encoders.Features:
        features = self.base[0].preprocess(texts)
        features["attention_mask"][:, 0] = 1  # A text with no known word still needs a vector.
        return dict(self.base[0]({name: each.to(self.base.device) for name, each in features.items()}))


class AttentiveEncoder(SmallEncoder):
    """RNN-CNN, where the first text's vector steers which tokens of the second reach the convolution."""

    rivals = 3
    pairs_at_once = 200

    def __init__(self, design: Design, source: str) -> None:
        super().__init__(design, source)
        self.layers.insert(1, encoders.Attention(encoders.WIDTH))

    def forward(self, pairs: Sequence[Pair]) -> Seen:
        recurrent, attention, summary = self.layers[0], self.layers[1], self.layers[2:]
        firsts, first_rows = distinct_rows(first for first, _ in pairs)
        seconds, second_rows = distinct_rows(second for _, second in pairs)
        focus = summary(recurrent(self._words(firsts)))["sentence_embedding"][first_rows]
        read = recurrent(self._words(seconds))
        tokens = {name: read[name][second_rows] for name in ("token_embeddings", "attention_mask")}
        return Seen.between(focus, summary(attention(tokens | {"focus": focus}))["sentence_embedding"])


class JointEncoder(Network):
    """A cross-encoder. The learned head reads its first token's last state."""

    rivals = 0

    def __init__(self, design: Design, source: str) -> None:
        base = _tunable(_loaded(CrossEncoder, source, Transformer), 2 * design.max_tokens)
        if base.num_labels != 1:
            raise ModelError(
                f"The cross-encoder must give one score for a pair, as {CROSS_ENCODER} does. "
                f"{source} gives {base.num_labels}."
            )
        super().__init__(base, nn.Sequential(), base.model.config.hidden_size)

    def forward(self, pairs: Sequence[Pair]) -> Seen:
        read = embed(_AsEncoder(self.base), pairs)  # type: ignore[arg-type]
        return Seen(read[:, :1] / SHARPNESS + 0.5, read[:, 1:])


class _AsEncoder:
    """Lets `embed` batch a cross-encoder's pairs by length."""

    def __init__(self, base: Any) -> None:
        self.preprocess, self.device, self._model = base.preprocess, base.device, base.model

    def __call__(self, features: encoders.Features) -> encoders.Features:
        output = self._model(**features, output_hidden_states=True)
        return {"sentence_embedding": torch.cat([output.logits, output.hidden_states[-1][:, 0]], dim=1)}


def network_for(design: Design, source: str | None = None) -> Network:
    """`source` is a saved base, in place of the design's pretrained one."""
    kinds = {"bi-encoder": BiEncoder, "cross-encoder": JointEncoder, "attention": AttentiveEncoder}
    default = CROSS_ENCODER if design.name == "cross-encoder" else ENCODER
    network: Network = kinds.get(design.name, SmallEncoder)(design, source or design.encoder or default)
    return network


def _loaded(loader: Callable[..., Any], source: str, *usable: type) -> Any:
    disable_progress_bar()
    try:
        model = loader(source, device="cpu")
    except Exception as error:  # The hub's client, the network and the model's files each have their own.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(f"Could not download or load the model {source}: {cause}") from error
    if not isinstance(model[0], usable):
        raise ModelError(
            f"This scorer needs a transformer, but {source} starts with {type(model[0]).__name__}."
        )
    return model


def _tunable(model: Any, max_tokens: int) -> Any:
    """Token embeddings stay fixed: they are half of a small transformer, and a batch touches few of them."""
    model.max_seq_length = min(max_tokens, model.max_seq_length)
    for module in model.modules():
        if isinstance(module, nn.Embedding):
            module.requires_grad_(False)
    return model
