"""Builds what is derived from the dialogs, and keeps it under a name made of all that went into it."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from filelock import FileLock

from rejoinder.bot.fingerprints import code_digest, digest
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.dialogs.adaptation import adapt
from rejoinder.bot.skills.dialogs.condensing import condensed
from rejoinder.bot.skills.dialogs.second_opinion import SecondOpinion
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.bot.skills.dialogs.versions import TrainingError, Versions
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.replies import Kind, reply_kinds
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.knowledge.errors import StorageError
from rejoinder.retrieval.dialog_index import DialogIndex
from rejoinder.retrieval.vector_cache import embed_cached
from rejoinder.scorers.dialogs.scorer import ReplyScorer, Trained
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.runtime import Floats, OnnxModel

_SHIFT, _CAREFUL, _LOCK = "shift.txt", "careful.npy", "dialogs.lock"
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
        self._careful = [settings.careful_encoder, settings.careful_limit]
        self._careful_limit = settings.careful_limit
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

    def current(self, version: str | None) -> tuple[str, Selector | None]:
        """The dialogs' revision and its index, loaded or built. None where there are no dialogs."""
        revision = self._store.revision()
        try:
            if not self._store.sources():
                shutil.rmtree(self._folder, ignore_errors=True)
                return revision, None
            scorer = self.scorer(version)
            if loaded := self._load(revision, scorer):
                return revision, loaded
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._folder.with_name(_LOCK)):
                revision, dialogs = self._store.snapshot()
                return revision, self._load(revision, scorer) or self._build(revision, dialogs, scorer)
        except OSError as error:
            place = error.filename or self._folder
            raise StorageError(f"Cannot index the dialogs: {error.strerror} ({place}).") from error

    def _path(self, revision: str, scorer: ReplyScorer) -> Path:
        encoders = "-".join(each.fingerprint for each in scorer.encoders)
        content = digest([revision, code_digest(_CODE_THAT_SCORES), self._careful])
        return self._folder / f"index-{content}-{encoders}"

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
        self._delete_outdated(folder)
        selector = build_selector(folder, dialogs, scorer, self._folder)
        careful = None
        if self._is_small(selector.index):
            careful = embedded(
                selector.index.texts, self._models.careful_encoder, self._folder, "Reading closely"
            )
            np.save(folder / _CAREFUL, careful)
        shift = adapt(selector)
        (folder / _SHIFT).write_text(str(shift))  # Last, to mark it whole.
        selector = replace(selector, second_opinion=self._second_opinion(careful), shift=shift)
        self._delete_unused_vectors(selector)
        return selector

    def _is_small(self, index: DialogIndex) -> bool:
        return 0 < len(set(index.texts)) <= self._careful_limit

    def _second_opinion(self, vectors: Floats | None) -> SecondOpinion | None:
        return None if vectors is None else SecondOpinion(self._models.careful_encoder, vectors)

    def _delete_outdated(self, coming: Path) -> None:
        """Other scorers' indexes of these same dialogs stay: one may be serving, or be rolled back to."""
        same_dialogs = "-".join(coming.name.split("-")[:2])
        for each in self._folder.glob("index-*"):
            if each == coming or not each.name.startswith(same_dialogs):
                shutil.rmtree(each, ignore_errors=True)

    def _delete_unused_vectors(self, selector: Selector) -> None:
        in_use = [each.name for each in self._folder.glob("index-*")]
        if selector.second_opinion:
            in_use.append(selector.second_opinion.encoder.fingerprint)
        for each in self._folder.glob("vectors-*.npz"):
            if each.stem.removeprefix("vectors-") not in " ".join(in_use):
                each.unlink()


def build_selector(folder: Path, dialogs: Sequence[Dialog], scorer: ReplyScorer, cache: Path) -> Selector:
    """Not yet adapted. Dialogs with nothing to send or to weigh are left out."""
    kept: list[Dialog] = []
    kinds: list[Kind] = []
    digests = []
    for dialog in dialogs:
        turns, its_kinds = condensed(dialog.turns, reply_kinds(dialog))
        ends = [at + 2 for at, kind in enumerate(its_kinds) if at and kind in ("reusable", "personal")]
        if ends:  # The turn after the last reply tells how it was taken.
            kept.append(Dialog(dialog.id, tuple(turns[: ends[-1]])))
            kinds += its_kinds[: ends[-1]]
            digests.append(dialog.digest)
    texts = [turn.text for dialog in kept for turn in dialog.turns]
    vectors = [embedded(texts, encoder, cache, "Reading the dialogs") for encoder in scorer.encoders]
    return Selector(DialogIndex.build(folder, kept, kinds, digests, vectors), scorer)


def embedded(texts: Sequence[str], encoder: OnnxModel, cache: Path, activity: str) -> Floats:
    inputs = [prepared(text) for text in texts]
    by_text = embed_cached(inputs, encoder, cache, activity)
    return np.array([by_text[text] for text in inputs], np.float32).reshape(-1, encoder.width)
