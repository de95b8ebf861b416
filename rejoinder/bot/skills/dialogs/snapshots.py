"""Builds what is derived from the dialogs, and keeps it on disk under a name made of all that went into it."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from filelock import FileLock

from rejoinder.bot.fingerprints import code_digest, digest
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.dialogs.adaptation import adapt
from rejoinder.bot.skills.dialogs.condensing import condensed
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
from rejoinder.scorers.odds import Correction

_ADAPTATION, _LOCK = "adaptation.json", "dialogs.lock"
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
            raise StorageError(f"Cannot write the index in {self._folder}: {error.strerror}.") from error

    def _path(self, revision: str, scorer: ReplyScorer) -> Path:
        encoders = "-".join(each.fingerprint for each in scorer.encoders)
        return self._folder / f"index-{digest([revision, code_digest(_CODE_THAT_SCORES)])}-{encoders}"

    def _load(self, revision: str, scorer: ReplyScorer) -> Selector | None:
        folder = self._path(revision, scorer)
        try:
            adaptation = Correction(**json.loads((folder / _ADAPTATION).read_text()))
            return Selector(DialogIndex(folder), scorer, adaptation)
        except Exception:  # Missing, damaged, or from other versions of the libraries: build it again.
            return None

    def _build(self, revision: str, dialogs: Sequence[Dialog], scorer: ReplyScorer) -> Selector:
        folder = self._path(revision, scorer)
        self._delete_outdated(folder)
        selector = build_selector(folder, dialogs, scorer, self._folder)
        adaptation = adapt(selector)
        (folder / _ADAPTATION).write_text(json.dumps(asdict(adaptation)))  # Last, to mark it whole.
        return replace(selector, adaptation=adaptation)

    def _delete_outdated(self, coming: Path) -> None:
        """Other scorers' indexes of these same dialogs stay: one may be serving, or be rolled back to."""
        same_dialogs = "-".join(coming.name.split("-")[:2])
        for each in self._folder.glob("index-*"):
            if each == coming or not each.name.startswith(same_dialogs):
                shutil.rmtree(each, ignore_errors=True)
        in_use = "".join(each.name for each in (coming, *self._folder.glob("index-*")))
        for each in self._folder.glob("vectors-*.npz"):
            if each.stem.removeprefix("vectors-") not in in_use:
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
    texts = [prepared(turn.text) for dialog in kept for turn in dialog.turns]
    vectors = []
    for encoder in scorer.encoders:
        by_text = embed_cached(texts, encoder, cache, "Reading the dialogs")
        vectors.append(np.array([by_text[text] for text in texts], np.float32).reshape(-1, encoder.width))
    return Selector(DialogIndex.build(folder, kept, kinds, digests, vectors), scorer)
