"""Finds the past exchanges that are like a conversation: by their context, their reply and their words."""

import pickle
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.replies import Kind
from rejoinder.retrieval.keywords import KeywordIndex
from rejoinder.retrieval.vectors import VectorIndex
from rejoinder.scorers.dialogs.features import expected_reply
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.dialogs.turns import TURNS_READ, Read, pooled, terms_of, turn_weights, unit
from rejoinder.scorers.odds import Flags
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.words import words

_STATE, _KEYWORDS, _VECTORS = "state.pickle", "keywords", "vectors.npy"
_BY_CONTEXT, _BY_LAST_TURN, _BY_REPLY, _BY_WORDS = 16, 6, 10, 8
_TERMS_SEARCHED = 12
_MOST_SPARE = 1000
_MOST_WORDS = 15_000
_COMMON = 2.5  # An inverse document frequency. Such words cost BM25 much and tell it little.
_CONTEXT_FADING = 0.55
_TURNS_REMEMBERED = 8000


class DialogIndex:
    """Turns are numbered through all dialogs. An exchange goes by the number of its reply."""

    def __init__(self, folder: Path) -> None:
        with (folder / _STATE).open("rb") as file:
            state = pickle.load(file)
        self.ids: list[str] = state["ids"]
        self.vocabulary: list[str] = state["vocabulary"]
        self.exchanges: NDArray[np.int64] = state["exchanges"]
        self.reusable: Flags = state["reusable"]
        self.texts: list[str] = state["texts"]
        self._digests: NDArray[np.str_] = state["digests"]
        self._starts: NDArray[np.int64] = state["starts"]
        self._sendable = np.flatnonzero(self.reusable)
        self._contexts: VectorIndex = state["contexts"]
        self._by_reply: VectorIndex = state["replies"]
        self._keywords = KeywordIndex.open(folder / _KEYWORDS)
        vectors = np.asarray(np.load(folder / _VECTORS, mmap_mode="r"))
        self.turn = lru_cache(maxsize=_TURNS_REMEMBERED)(partial(_read, self.texts, vectors, state["width"]))
        self.replies = {self.texts[number] for number in self._sendable}
        self.first_replies = {self.texts[start + 1] for start in self._starts[:-1]} & self.replies

    @classmethod
    def build(
        cls,
        folder: Path,
        dialogs: Sequence[Dialog],
        kinds: Sequence[Kind],
        digests: Sequence[str],
        vectors: Sequence[Floats],
    ) -> "DialogIndex":
        """`kinds` has an item for each turn, and `vectors` a matrix of them for each encoder."""
        texts = [turn.text for dialog in dialogs for turn in dialog.turns]
        starts = np.cumsum([0, *(len(dialog.turns) for dialog in dialogs)])
        first = np.repeat(starts[:-1], np.diff(starts))
        replying = np.arange(len(texts)) > first
        reusable = replying & np.array([kind == "reusable" for kind in kinds], bool)
        exchanges = np.flatnonzero(
            reusable | replying & np.array([kind == "personal" for kind in kinds], bool)
        )
        stems = [" ".join(terms_of(prepared(text))) for text in texts]
        stem_counts = [each.count(" ") + 1 for each in stems]

        contexts = np.empty((len(exchanges), vectors[0].shape[1]), np.float32)
        for row, reply in enumerate(exchanges):
            span = slice(max(first[reply], reply - TURNS_READ), reply)
            contexts[row] = unit(turn_weights(stem_counts[span], _CONTEXT_FADING) @ vectors[0][span])
        (folder / _KEYWORDS).mkdir(parents=True)
        KeywordIndex.build(
            (" ".join(stems[at] for at in {first[reply], reply - 1, reply}) for reply in exchanges),
            folder / _KEYWORDS,
        )
        np.save(folder / _VECTORS, np.concatenate(vectors, axis=1, dtype=np.float16))
        state = {
            "ids": [dialog.id for dialog in dialogs],
            "digests": np.array(digests, str),
            "starts": starts,
            "texts": texts,
            "exchanges": exchanges,
            "reusable": reusable,
            "contexts": VectorIndex(contexts),
            "replies": VectorIndex(vectors[-1][reusable]),
            "width": vectors[0].shape[1],
            "vocabulary": _vocabulary(texts),
        }
        with (folder / _STATE).open("wb") as file:
            pickle.dump(state, file, pickle.HIGHEST_PROTOCOL)
        return cls(folder)

    def dialog_of(self, turn: int) -> int:
        return int(self._starts.searchsorted(turn, "right")) - 1

    def turns_of(self, dialog: int) -> range:
        return range(self._starts[dialog], self._starts[dialog + 1])

    def context_of(self, reply: int) -> list[Read]:
        first = max(self._starts[self.dialog_of(reply)], reply - TURNS_READ)
        return [self.turn(number) for number in range(first, reply)]

    def copies(self, number: int) -> frozenset[int]:
        """A stored dialog, and the others with its content."""
        return self._with_content(self._digests[number])

    def copies_of(self, dialog: Dialog) -> frozenset[int]:
        """The stored dialogs with its id or its content."""
        same_id = {self.ids.index(dialog.id)} if dialog.id in self.ids else set()
        return self._with_content(dialog.digest) | same_id

    def other_than(self, digests: Collection[str]) -> frozenset[int]:
        return frozenset(number for number, each in enumerate(self._digests.tolist()) if each not in digests)

    def _with_content(self, digest: str) -> frozenset[int]:
        return frozenset(np.flatnonzero(self._digests == digest).tolist())

    def search(self, context: Sequence[Read], head: Floats | None, hidden: frozenset[int]) -> list[int]:
        """Exchanges outside the hidden dialogs. Those with personal replies come too, as evidence."""
        numbers = np.fromiter(hidden, np.int64, len(hidden))
        spare = min(int((self._starts[numbers + 1] - self._starts[numbers]).sum()) // 2, _MOST_SPARE)
        expected = pooled(context) if head is None else expected_reply(context, head)
        by_words = self._keywords.search(_telling(context), _BY_WORDS + spare)
        found = [
            (
                self.exchanges[self._contexts.search(pooled(context, _CONTEXT_FADING), _BY_CONTEXT + spare)],
                _BY_CONTEXT,
            ),
            (self._sendable[self._by_reply.search(expected, _BY_REPLY + spare)], _BY_REPLY),
            (self.exchanges[list(by_words)], _BY_WORDS),
        ]
        if len(context) > 1:  # The customer may have changed the subject.
            rows = self._contexts.search(context[-1].vector, _BY_LAST_TURN + spare)
            found.append((self.exchanges[rows], _BY_LAST_TURN))
        kept = (
            hits[~np.isin(self._starts.searchsorted(hits, "right") - 1, numbers)][:most].tolist()
            for hits, most in found
        )
        return list(dict.fromkeys(each for hits in kept for each in hits))


def _read(texts: Sequence[str], vectors: Floats, width: int, number: int) -> Read:
    row = vectors[number].astype(np.float32)
    return Read.of(texts[number], row[:width], row[width:] if len(row) > width else None)


def _vocabulary(texts: Sequence[str]) -> list[str]:
    """The commonest words. Each typo is compared with all of them, and the rarest are typos themselves."""
    counts = Counter(word for text in texts for word in words(text) if word.isalpha())
    return [word for word, _ in counts.most_common(_MOST_WORDS)]


def _telling(context: Sequence[Read]) -> list[str]:
    weights = Counter[str]()
    for age, turn in enumerate(reversed(context)):
        weights.update(
            {
                term: (idf - _COMMON) * _CONTEXT_FADING**age
                for term, idf in turn.terms.items()
                if idf > _COMMON
            }
        )
    return [term for term, _ in weights.most_common(_TERMS_SEARCHED)]
