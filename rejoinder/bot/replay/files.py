"""Tells by its content what a file holds."""

import hashlib
import json
import re
from pathlib import Path
from typing import Literal

from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.traffic import is_labelled
from rejoinder.bot.replay.trials import RANKING, TRAFFIC, TURNS, Trial
from rejoinder.knowledge.dialogs.ubuntu import is_ranking_file

Kind = Literal["traffic", "ranking", "dialogs"]

_TRIALS = {"traffic": (TRAFFIC,), "ranking": (RANKING,), "dialogs": (RANKING, TURNS)}
_HELD = {"traffic": "labelled traffic", "ranking": "ranking questions", "dialogs": "dialogs"}
_HEAD_BYTES = 2**22
_KEY = re.compile(r'"\s*(expected|messages)\s*"\s*:', re.IGNORECASE)


def kind_of(path: Path) -> Kind:
    if path.is_fifo():
        return "traffic"  # A pipe can be read only once, and the others are read again after a first look.
    if path.is_dir():
        return "dialogs"
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise ReplayError(f"{path}: cannot read it: {error.strerror}.") from error
    text = head.decode(json.detect_encoding(head), errors="replace").lstrip()
    if is_labelled(text.partition("\n")[0]) or _is_meant_as_traffic(text):
        return "traffic"
    return "ranking" if is_ranking_file(path) else "dialogs"


def _is_meant_as_traffic(head: str) -> bool:
    """Then the traffic reader can name the bad line."""
    return head.startswith(("{", "[")) and {key.lower() for key in _KEY.findall(head)} == {"expected"}


def trials_for(path: Path, kind: Kind, only: str | None) -> tuple[Trial, ...]:
    trials = tuple(each for each in _TRIALS[kind] if only in (None, each.name))
    if not trials:
        raise ReplayError(f"--only {only} is for a file of dialogs, and {path} holds {_HELD[kind]}.")
    return trials


def digest_of(path: Path) -> str:
    """Of a file, or of all files in a folder."""
    if path.is_fifo():
        raise ReplayError(f"{path}: runs can be saved and compared only for a file, and this is a pipe.")
    whole = hashlib.sha256()
    try:
        for each in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
            with each.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
    except OSError as error:
        raise ReplayError(f"{error.filename}: cannot read it: {error.strerror}.") from error
    return whole.hexdigest()
