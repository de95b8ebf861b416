"""Trains, adopts and rolls back. A running server follows once the new index is whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rejoinder.bot.fingerprints import digest
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.dialogs.snapshots import DialogSnapshots
from rejoinder.bot.skills.dialogs.versions import TrainingError
from rejoinder.bot.training.contest import Contest, Verdict
from rejoinder.bot.training.split import split
from rejoinder.knowledge.dialogs.store import DialogStore


class Trainer:
    def __init__(self, settings: Settings, models: Models, store: DialogStore) -> None:
        self._encoder = settings.encoder
        self._models = models
        self._store = store
        self._snapshots = DialogSnapshots(settings, models, store)
        self._versions = self._snapshots.versions

    def train(self, minutes: float) -> Verdict:
        """Goes on from the scorer in use. A stopped run is resumed, while the dialogs are the same."""
        with self._alone():
            revision, dialogs = self._store.snapshot()
            parts = split(dialogs)
            contest = Contest(parts.judging)
            current = self._versions.current()
            holder = self._snapshots.scorer(current)
            folder = self._workplace(digest([revision, self._encoder, current]))
            from rejoinder.bot.training.challenger import CHECKPOINT, add_ranker, train_encoder

            start = self._versions.root / current if current else self._encoder
            train_encoder(folder, start, parts.training, minutes * 60)
            verdict = contest.between(holder, add_ranker(folder, self._models.encoder, parts))
            if verdict.is_a_win:
                self._snapshots.current(folder.name)
                self._versions.adopt(folder.name)
                (folder / CHECKPOINT).unlink()
            else:
                shutil.rmtree(folder)
            return verdict

    def roll_back(self) -> bool:
        """Deletes the scorer in use, and says whether the one before it is a trained one too."""
        with self._alone():
            names = [each.name for each in self._versions.adopted()]
            if not names:
                raise TrainingError("No trained scorer is in use, so there is nothing to roll back.")
            previous = names[-2] if len(names) > 1 else None
            self._snapshots.current(previous)
            self._versions.drop(names[-1])
            return previous is not None

    def _workplace(self, name: str) -> Path:
        """Clears away what runs on other dialogs left unfinished."""
        for each in self._versions.unfinished():
            if each.name != name:
                shutil.rmtree(each)
        folder = self._versions.root / name
        folder.mkdir(exist_ok=True)
        return folder

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            self._versions.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._versions.root / "training.lock", blocking=False):
                yield
        except Timeout as error:
            raise TrainingError(
                "Another `rejoinder train dialogs` is running on this data folder."
            ) from error
        except OSError as error:
            place = error.filename or self._versions.root
            raise TrainingError(f"Training stopped: {error.strerror or error} ({place}).") from error
