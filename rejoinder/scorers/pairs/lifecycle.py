"""Trains, saves and loads any pair scorer. PyTorch is imported only for those that need it."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from rejoinder.errors import RejoinderError
from rejoinder.scorers.pairs.scorer import LEXICAL, Budget, Design, Head, Scorer
from rejoinder.scorers.pairs.tasks import PairError, Target, Task

_MANIFEST = "scorer.json"


@dataclass(frozen=True, slots=True)
class _Manifest:
    design: Design
    target: Target


def train(task: Task, design: Design, budget: Budget | None = None) -> Scorer:
    budget = budget or Budget()
    scorer = _built(design, task.target(), seed=budget.seed)
    scorer.fit(task, budget)
    return scorer


def transfer(task: Task, folder: Path, budget: Budget | None = None, head: Head | None = None) -> Scorer:
    """Starts from a saved scorer. Its head is kept only where it fits the new task."""
    scorer = load(folder)
    scorer.design = replace(scorer.design, head=head or scorer.design.head)
    scorer.fit(task, budget or Budget())
    return scorer


def check_destination(folder: Path) -> None:
    """Saving replaces the folder, so it must hold nothing else."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.exists(each))  # noqa: PTH110
    if not nearest.is_dir():
        raise PairError(f"{nearest} is a file. Name a folder to save the scorer in.")
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise PairError(f"There is no permission to write in {nearest}.")
    if folder.resolve() == Path.cwd():
        raise PairError("Saving replaces the folder, so it cannot be the one that you are in.")
    names = {each.name for each in folder.iterdir()} if folder.exists() else set()
    others = {
        name for name in names if name not in (_MANIFEST, "encoder") and not name.startswith("weights.")
    }
    if names and (others or _MANIFEST not in names):
        raise PairError(f"{folder} holds other files than a scorer's. Name a new or an empty folder.")


def save(scorer: Scorer, folder: Path) -> None:
    """A scorer that is already there stays until the new one is whole."""
    try:
        check_destination(folder)
        folder = folder.resolve()
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "new")
            draft.mkdir()
            scorer.write(draft)
            (draft / _MANIFEST).write_text(
                json.dumps(asdict(_Manifest(scorer.design, scorer.target)), indent=2)
            )
            if folder.exists():
                folder.rename(Path(scratch, "old"))
            draft.rename(folder)
    except OSError as error:
        raise PairError(f"Cannot save the scorer in {folder}: {error.strerror}.") from error


def load(folder: Path) -> Scorer:
    if not (folder / _MANIFEST).is_file():
        raise PairError(f"{folder} holds no scorer. `rejoinder pairs train FILE --out {folder}` makes one.")
    try:
        manifest = TypeAdapter(_Manifest).validate_json((folder / _MANIFEST).read_bytes())
        return _built(manifest.design, manifest.target, folder)
    except RejoinderError:
        raise
    except Exception as error:  # Each format of weights has errors of its own.
        cause = str(error).strip().partition("\n")[0]
        raise PairError(f"The scorer in {folder} is damaged ({cause}). Train it again.") from error


def _built(design: Design, target: Target, folder: Path | None = None, seed: int = 0) -> Scorer:
    if design.name in LEXICAL:
        from rejoinder.scorers.pairs.lexical import LexicalScorer

        return LexicalScorer(design, target, folder)
    from rejoinder.scorers.pairs.neural import NeuralScorer

    return NeuralScorer(design, target, folder, seed)
