"""Turns an encoder, a cross-encoder or a reader into an int8 ONNX folder.

Run as `python -m rejoinder.scorers.export KIND SETTING NAME FOLDER`, so that torch's memory leaves with it.
"""

import hashlib
import json
import logging
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from tokenizers import Tokenizer
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from rejoinder.progress import console
from rejoinder.scorers.models import FAILURE, ModelError
from rejoinder.scorers.quantize import quantize
from rejoinder.scorers.runtime import GRAPH, INPUTS, MANIFEST, TOKENIZER, Floats, OnnxModel

# Unequal lengths, so that the check covers padding as well as the second segment of a pair.
_CHECK_PAIRS = [
    ("Where is my parcel?", "You can follow your parcel with the tracking link in the confirmation e-mail."),
    ("Refund", "We are closed on Sundays."),
    ("I was charged twice for one order, and I would like my money back", "Double charges are refunded."),
    ("Can I pay by card?", "We do not accept cards."),
]
_MOST_RELATIVE_ERROR = 0.25
_EXPORTABLE = {"attn_implementation": "eager", "dtype": "float32"}


class _Graph(torch.nn.Module):  # type: ignore[misc]
    """Fixes the order of the inputs: the exporter names them by position."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, *tensors: Any) -> Any:
        return self.by_name(dict(zip(INPUTS, tensors, strict=False)))

    def by_name(self, features: dict[str, Any]) -> Any:
        if isinstance(self.model, SentenceTransformer):
            return torch.nn.functional.normalize(self.model(features)["sentence_embedding"])
        output = self.model(**features)
        if "start_logits" not in output:
            return output.logits
        logits = torch.stack([output.start_logits, output.end_logits], dim=-1)
        return logits * features["attention_mask"][..., None]


class _Reader:
    """An extractive reader, in the shape of a CrossEncoder. sentence-transformers has no class for one."""

    def __init__(self, name: str, device: str, model_kwargs: dict[str, str]) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model, loading = AutoModelForQuestionAnswering.from_pretrained(
            name, output_loading_info=True, **model_kwargs
        )
        if loading["missing_keys"]:
            raise ValueError("it was not trained for extractive question answering")
        self.max_seq_length = min(self.tokenizer.model_max_length, self.model.config.max_position_embeddings)


def convert(model: Any, name: str, folder: Path) -> None:
    console.print(f"Converting {name} to int8 (done once)")
    is_encoder = isinstance(model, SentenceTransformer)
    texts: Any = _CHECK_PAIRS
    if is_encoder:
        texts = [text for pair in _CHECK_PAIRS for text in pair]
        expected = model.encode(texts, normalize_embeddings=True)
    example = model.tokenizer(texts, padding=True, return_tensors="pt")
    names = [each for each in INPUTS if each in example]
    original = _Graph(model if is_encoder else model.model).eval()
    if not is_encoder:
        with torch.no_grad():
            expected = original.by_name(dict(example)).numpy()
    torch.onnx.export(
        original,
        tuple(example[each][:2] for each in names),
        folder / GRAPH,
        input_names=names,
        output_names=["output"],
        dynamic_axes={each: {0: "batch", 1: "token"} for each in names} | {"output": {0: "batch"}},
        opset_version=18,
        dynamo=False,
    )
    graph = onnx.load(folder / GRAPH)
    quantize(graph)
    fingerprint = hashlib.sha256(graph.SerializeToString()).hexdigest()[:16]
    # Weights in a file of their own are mapped rather than copied, which saves a server memory.
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location="weights.bin")
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER))
    manifest = {
        "fingerprint": fingerprint,
        "width": expected.shape[-1],
        "labels": [] if is_encoder else _labels(model.model.config),
        "pad_id": model.tokenizer.pad_token_id,
        "max_tokens": model.max_seq_length,
    }
    (folder / MANIFEST).write_text(json.dumps(manifest))
    _check(name, folder, texts, expected)


def load(kind: str, setting: str, name: str) -> Any:
    loader = {"encoder": SentenceTransformer, "cross_encoder": CrossEncoder, "reader": _Reader}[kind]
    try:
        return loader(name, device="cpu", model_kwargs=dict(_EXPORTABLE))
    except Exception as error:  # The hub's client, the network and the model's files each have their own.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"Could not download or load the model {name}: {cause}\n"
            "To use a local folder, copy the model's files to this machine and set "
            f"REJOINDER_{setting.upper()} (or `{setting}` in rejoinder.toml) to that folder."
        ) from error


def _labels(config: Any) -> list[str]:
    return [label.lower() for _, label in sorted(config.id2label.items())]


def _check(name: str, folder: Path, texts: Any, expected: Floats) -> None:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    actual = OnnxModel(folder, max_tokens=128).run_padded(tokenizer.encode_batch(texts))
    error = np.linalg.norm(actual - expected) / np.linalg.norm(expected)
    if not error < _MOST_RELATIVE_ERROR:
        raise ModelError(
            f"The int8 copy of {name} differs from the original by {error:.0%}. Use another model."
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)  # The libraries would log each retry before our one message.
    kind, setting, name = sys.argv[1:4]
    folder = Path(sys.argv[4])
    try:
        convert(load(kind, setting, name), name, folder)
    except ModelError as error:
        (folder / FAILURE).write_text(str(error), encoding="utf-8")
        sys.exit(1)
