"""Builds the documents' index, and keeps it under a name made of all that went into it."""

import pickle
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rejoinder.bot.fingerprints import code_digest, digest
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.index_lock import IndexLock
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.documents.store import DocumentStore
from rejoinder.retrieval.document_index import DocumentIndex
from rejoinder.retrieval.keywords import KeywordIndex
from rejoinder.retrieval.vector_cache import embed_cached
from rejoinder.scorers.runtime import Floats

_STATE, _KEYWORDS = "state.pickle", "keywords"
_CODE_THAT_INDEXES = (
    "knowledge/documents/blocks.py",
    "knowledge/documents/passages.py",
    "knowledge/documents/prose.py",
    "knowledge/documents/records.py",
    "retrieval/*.py",
    "scorers/words.py",
)


class DocumentSnapshots:
    def __init__(self, settings: Settings, models: Models, store: DocumentStore) -> None:
        self._folder = settings.data / "indexes" / "documents"
        self.alone = IndexLock(self._folder)
        self._models = models
        self._store = store

    def current(self, wait: bool = True) -> tuple[str, Library | None]:
        """The documents' revision and its index, loaded or built. None where there are no documents.

        Without `wait`, it raises Timeout while another process is indexing.
        """
        revision, has_any = self._store.revision(), bool(self._store.sources())
        if not (has_any or self._folder.exists()):
            return revision, None
        if has_any and (loaded := self._load(revision)):
            return revision, loaded
        with self.alone(wait):
            revision, documents = self._store.snapshot()
            if not documents:
                shutil.rmtree(self._folder, ignore_errors=True)
                return revision, None
            return revision, self._load(revision) or self._build(revision, documents)

    def _path(self, revision: str) -> Path:
        made_of = [revision, code_digest(_CODE_THAT_INDEXES), self._models.encoder.fingerprint]
        return self._folder / f"index-{digest(made_of)}"

    def _load(self, revision: str) -> Library | None:
        folder = self._path(revision)
        try:
            with (folder / _STATE).open("rb") as file:
                return Library(pickle.load(file), KeywordIndex.open(folder / _KEYWORDS), self._models.encoder)
        except Exception:  # Missing, damaged, or from other versions of the libraries: build it again.
            return None

    def _build(self, revision: str, documents: Sequence[Document]) -> Library:
        for outdated in self._folder.glob("index-*"):  # First, as they may hold removed documents.
            shutil.rmtree(outdated, ignore_errors=True)
        folder = self._path(revision)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        (folder / _KEYWORDS).mkdir(parents=True)
        index = DocumentIndex(documents, self._embedded)
        keywords = index.keywords(folder / _KEYWORDS)
        self._models.load_for_documents()
        with (folder / _STATE).open("wb") as file:  # Last, to mark it whole.
            pickle.dump(index, file)
        return Library(index, keywords, self._models.encoder)

    def _embedded(self, texts: list[str]) -> Floats:
        encoder = self._models.encoder
        for other in self._folder.glob("vectors-*.npz"):
            if encoder.fingerprint not in other.name:
                other.unlink()
        vectors = embed_cached(texts, encoder, self._folder, "Indexing documents")
        return np.array([vectors[text] for text in texts])
