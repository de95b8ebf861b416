"""Builds what is derived from the dialogs, and keeps it under a name made of all that went into it."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rejoinder.bot.fingerprints import code_digest, digest
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.dialogs.adaptation import adapt
from rejoinder.bot.skills.dialogs.building import build_selector, embedded
from rejoinder.bot.skills.dialogs.second_opinion import SecondOpinion
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.bot.skills.dialogs.split import split
from rejoinder.bot.skills.dialogs.versions import TrainingError, Versions
from rejoinder.bot.skills.index_lock import IndexLock
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.retrieval.dialog_index import DialogIndex
from rejoinder.scorers.dialogs.scorer import ReplyScorer, Trained
from rejoinder.scorers.runtime import Floats

_SHIFT, _CAREFUL = "shift.txt", "careful.npy"
_CODE_THAT_SCORES = (
    "scorers/*.py",
    "scorers/dialogs/*.*",
    "retrieval/*.py",
    "knowledge/dialogs/replies.py",
    "knowledge/dialogs/privacy/*.py",
    "knowledge/dialogs/privacy/words/*.txt",
    "bot/skills/dialogs/*.py",
    "bot/pleasantries.py",
)


class DialogSnapshots:
    def __init__(self, settings: Settings, models: Models, store: DialogStore) -> None:
        self.versions = Versions(settings.data, settings.encoder)
        self._folder = settings.data / "indexes" / "dialogs"
        self._settings = settings
        self.alone = IndexLock(self._folder)
        self._models = models
        self._store = store

    def scorer(self, version: str | None) -> ReplyScorer:
        """None is the shipped one."""
        if version is None:
            return ReplyScorer(self._models.encoder)
        try:
            return ReplyScorer(self._models.encoder, Trained.load(self.versions.root / version))
        except Exception as error:  # ONNX Runtime and the tokenizer each have their own.
            raise TrainingError(
                f"Cannot load the trained scorer in {self.versions.root / version}: {error}\n"
                "Restore it, or go back with `rejoinder train dialogs --rollback`."
            ) from error

    def current(self, version: str | None, wait: bool = True) -> tuple[str, Selector | None]:
        """The dialogs' revision and its index, loaded or built. None where there are no dialogs.

        Without `wait`, it raises Timeout while another process is indexing.
        """
        revision = self._store.revision()
        if not (self._store.sources() or self._folder.exists()):
            return revision, None
        if any(self._folder.glob(f"{self._name(revision)}-*/{_SHIFT}")) and (
            loaded := self._load(revision, self.scorer(version))
        ):
            return revision, loaded
        with self.alone(wait):
            revision, dialogs = self._store.snapshot()
            if not dialogs:
                shutil.rmtree(self._folder, ignore_errors=True)
                return revision, None
            self._folder.mkdir(mode=0o700, exist_ok=True)
            # First, as they may hold removed dialogs. Another scorer's index of these ones may be serving.
            self._delete_indexes(keeping=f"{self._name(revision)}-*")
            scorer = self.scorer(version)
            return revision, self._load(revision, scorer) or self._build(revision, dialogs, scorer)

    def prune(self, version: str | None) -> None:
        """Deletes what only other scorers than this one need."""
        with self.alone():
            revision, selector = self.current(version)
            if selector:
                self._delete_indexes(keeping=self._path(revision, selector.scorer).name)
                self._delete_unused_vectors(selector)

    def _name(self, revision: str) -> str:
        careful = [self._settings.careful_encoder, self._settings.careful_limit]
        return f"index-{digest([revision, code_digest(_CODE_THAT_SCORES), careful])}"

    def _path(self, revision: str, scorer: ReplyScorer) -> Path:
        encoders = "-".join(each.fingerprint for each in scorer.encoders)
        return self._folder / f"{self._name(revision)}-{encoders}"

    def _load(self, revision: str, scorer: ReplyScorer) -> Selector | None:
        folder = self._path(revision, scorer)
        try:
            shift, index = float((folder / _SHIFT).read_text()), DialogIndex(folder)
            careful = np.load(folder / _CAREFUL) if self._is_small(index) else None
        except Exception:  # Missing, damaged, or from other versions of the libraries: build it again.
            return None
        return Selector(index, scorer, self._second_opinion(careful), shift)

    def _build(self, revision: str, dialogs: Sequence[Dialog], scorer: ReplyScorer) -> Selector:
        folder = self._path(revision, scorer)
        shutil.rmtree(folder, ignore_errors=True)
        selector = build_selector(folder, dialogs, scorer, self._folder)
        careful = None
        if self._is_small(selector.index):
            careful = embedded(
                selector.index.texts, self._models.careful_encoder, self._folder, "Reading closely"
            )
            np.save(folder / _CAREFUL, careful)
        shift = adapt(selector, _trained_on(selector, dialogs))
        (folder / _SHIFT).write_text(str(shift))  # Last, to mark it whole.
        selector = replace(selector, second_opinion=self._second_opinion(careful), shift=shift)
        self._delete_unused_vectors(selector)
        return selector

    def _is_small(self, index: DialogIndex) -> bool:
        return 0 < len(set(index.texts)) <= self._settings.careful_limit

    def _second_opinion(self, vectors: Floats | None) -> SecondOpinion | None:
        return None if vectors is None else SecondOpinion(self._models.careful_encoder, vectors)

    def _delete_indexes(self, keeping: str) -> None:
        for each in self._folder.glob("index-*"):
            if not each.match(keeping):
                shutil.rmtree(each, ignore_errors=True)

    def _delete_unused_vectors(self, selector: Selector) -> None:
        in_use = [each.name for each in self._folder.glob("index-*")]
        if selector.second_opinion:
            in_use.append(selector.second_opinion.encoder.fingerprint)
        for each in self._folder.glob("vectors-*.npz"):
            if each.stem.removeprefix("vectors-") not in " ".join(in_use):
                each.unlink()


def _trained_on(selector: Selector, dialogs: Sequence[Dialog]) -> frozenset[int]:
    if selector.scorer.head is None:
        return frozenset()
    parts = split(dialogs)
    return selector.index.other_than({each.digest for each in (*parts.tuning, *parts.judging)})
