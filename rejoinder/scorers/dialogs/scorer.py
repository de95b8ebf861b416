"""Scores replies as the next turn of a conversation."""

import hashlib
import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from cachetools import LRUCache

from rejoinder.scorers.dialogs.features import features
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.dialogs.turns import TURNS_READ, Read
from rejoinder.scorers.network import Network
from rejoinder.scorers.odds import Reals
from rejoinder.scorers.runtime import Floats, OnnxModel

SHIPPED_RANKER = Path(__file__).with_name("ranker.json")
ENCODER, EXPORT, HEAD, RANKER = "encoder", "onnx", "head.npy", "ranker.json"

_TOKENS = 128
_TURNS_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class Trained:
    """What `rejoinder train dialogs` makes."""

    encoder: OnnxModel
    head: Floats
    ranker: Network

    @classmethod
    def load(cls, folder: Path) -> "Trained":
        return cls(
            open_encoder(folder), np.load(folder / HEAD), Network(json.loads((folder / RANKER).read_text()))
        )


def open_encoder(folder: Path) -> OnnxModel:
    return OnnxModel(folder / EXPORT, _TOKENS, per_core=True)


@cache
def shipped_ranker() -> Network:
    return Network(json.loads(SHIPPED_RANKER.read_text()))


class ReplyScorer:
    def __init__(self, encoder: OnnxModel, trained: Trained | None = None) -> None:
        self.encoders = [encoder, trained.encoder] if trained else [encoder]
        self.head = trained.head if trained else None
        self._trained = trained
        # So that a conversation's earlier turns are not encoded again. It holds digests, and no one's words.
        self._vectors: LRUCache[bytes, list[Floats]] = LRUCache(_TURNS_REMEMBERED)
        self._lock = threading.Lock()

    @property
    def ranker(self) -> Network:
        return self._trained.ranker if self._trained else shipped_ranker()

    def read(self, texts: Sequence[str], activity: str | None = None) -> list[Read]:
        inputs = [prepared(text) for text in texts]
        keys = [hashlib.sha256(text.encode()).digest() for text in inputs]
        with self._lock:
            known = {key: self._vectors[key] for key in keys if key in self._vectors}
        if missing := {key: text for key, text in zip(keys, inputs, strict=True) if key not in known}:
            by_encoder = [encoder.run(list(missing.values()), activity) for encoder in self.encoders]
            fresh = {key: [each[row].copy() for each in by_encoder] for row, key in enumerate(missing)}
            known |= fresh
            with self._lock:
                self._vectors.update(fresh)
        return [Read.of(text, *known[key]) for text, key in zip(texts, keys, strict=True)]

    def read_dialogs(self, dialogs: Sequence[Sequence[str]], activity: str) -> list[list[Read]]:
        turns = iter(self.read([text for dialog in dialogs for text in dialog], activity))
        return [list(islice(turns, len(dialog))) for dialog in dialogs]

    def score(self, context: Sequence[Read], replies: Sequence[Read]) -> Reals:
        """Log-odds that each is the next turn, against a turn picked at random."""
        return self.ranker(features(context[-TURNS_READ:], replies, self.head))

    def rank(self, context: Sequence[str], replies: Sequence[str]) -> list[float]:
        recent = context[-TURNS_READ:] or [""]
        turns = self.read([*recent, *replies])
        return self.score(turns[: len(recent)], turns[len(recent) :]).tolist() if replies else []
