"""Makes a trained scorer's folder: the encoder, its head, its int8 export and a ranker over it."""

import json
import logging
import shutil
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from transformers.utils.logging import disable_progress_bar

from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.progress import console
from rejoinder.scorers.dialogs.drills import drills
from rejoinder.scorers.dialogs.scorer import (
    ENCODER,
    EXPORT,
    HEAD,
    RANKER,
    ReplyScorer,
    Trained,
    open_encoder,
    shipped_ranker,
)
from rejoinder.scorers.export import convert, load
from rejoinder.scorers.runtime import OnnxModel
from rejoinder.scorers.training.dialog_encoder import fine_tune
from rejoinder.scorers.training.ranker import extend_ranker

CHECKPOINT = "checkpoint.pt"

_RIVALS, _MOST_DRILLS = 19, 6000


def train_encoder(folder: Path, start: str | Path, dialogs: Sequence[Dialog], seconds: float) -> None:
    """`start` is the general encoder's name, or a trained scorer's folder. It resumes from a checkpoint."""
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    disable_progress_bar()
    encoder = load("encoder", "encoder", str(start / ENCODER) if isinstance(start, Path) else start)
    head = np.load(start / HEAD) if isinstance(start, Path) else None
    head, spent = fine_tune(encoder, head, _texts(dialogs), seconds, folder / CHECKPOINT, folder.name)
    console.print(f"Trained for {spent.seconds / 60:.1f} minutes, {spent.steps:,} steps.")
    np.save(folder / HEAD, head)
    encoder.to("cpu").save(str(folder / ENCODER), create_model_card=False)
    shutil.rmtree(folder / EXPORT, ignore_errors=True)
    (folder / EXPORT).mkdir()
    convert(encoder, "the trained encoder", folder / EXPORT)


def add_ranker(folder: Path, general: OnnxModel, dialogs: Sequence[Dialog]) -> ReplyScorer:
    """On dialogs that the encoder has not seen, or the ranker would trust it too far."""
    encoder, head = open_encoder(folder), np.load(folder / HEAD)
    reader = ReplyScorer(general, Trained(encoder, head, shipped_ranker()))
    numbers = drills(reader, _texts(dialogs), _RIVALS, "Fitting the ranker", _MOST_DRILLS)
    ranker = extend_ranker(shipped_ranker(), numbers)
    (folder / RANKER).write_text(json.dumps(ranker.weights))
    return ReplyScorer(general, Trained(encoder, head, ranker))


def _texts(dialogs: Sequence[Dialog]) -> list[list[str]]:
    return [[turn.text for turn in dialog.turns] for dialog in dialogs]
