"""Tells by its content what a file holds."""

import hashlib
import json
import re
from pathlib import Path
from typing import Literal

from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.formats.mctest import answers_file
from rejoinder.bot.replay.traffic import is_labelled
from rejoinder.bot.replay.trials import (
    CHOICES,
    PARAGRAPH,
    RANKING,
    SEARCH,
    SENTENCES,
    TRAFFIC,
    TURNS,
    VERDICTS,
    Trial,
)
from rejoinder.knowledge.dialogs.ubuntu import is_ranking_file
from rejoinder.knowledge.importers.fields import spelling
from rejoinder.knowledge.importers.table import HEADER_SEARCH_ROWS

Kind = Literal["traffic", "ranking", "dialogs", "squad", "verdicts", "choices", "sentences"]

_KINDS: dict[Kind, tuple[str, tuple[Trial, ...]]] = {
    "traffic": ("labelled traffic", (TRAFFIC,)),
    "dialogs": ("dialogs", (RANKING, TURNS)),
    "ranking": ("ranking questions", (RANKING,)),
    "squad": ("SQuAD questions", (PARAGRAPH, SEARCH)),
    "verdicts": ("yes/no questions with evidence", (VERDICTS,)),
    "choices": ("multiple-choice questions", (CHOICES,)),
    "sentences": ("sentences to select from", (SENTENCES,)),
}
_FIELDS: tuple[tuple[Kind, set[str]], ...] = (
    ("squad", {"qas"}),
    ("squad", {"paragraphs", "context"}),
    ("squad", {"context", "question", "answers"}),
    ("verdicts", {"htext", "mtext"}),
    ("verdicts", {"claim", "evidence"}),
    ("verdicts", {"claim", "evidencesentence"}),
    ("sentences", {"qtext", "atext"}),
)
_OF_DIALOGS = {"messages", "turns", "utterances", "conversationid", "role", "speaker"}
_HEAD_BYTES = 2**22
_KEY = re.compile(r'"\s*(\w+)\s*"\s*:')
_STORY = re.compile(r'(?:[^\t]*\t){3}[" ]*(?:one|multiple) ?:', re.IGNORECASE)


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
    keys = set(map(spelling, set(_KEY.findall(text)))) if text.startswith(("{", "[", "```")) else set()
    # With "expected" in it, the traffic reader can name the bad line.
    if is_labelled(text.partition("\n")[0]) or keys & {"expected", "messages"} == {"expected"}:
        return "traffic"
    if kind := _public_format(text, keys):
        return kind
    return "ranking" if is_ranking_file(path) else "dialogs"


def _public_format(head: str, keys: set[str]) -> Kind | None:
    """By the keys of JSON, or by the header of a table."""
    lines = re.split(r"[\r\n]+", head, maxsplit=HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]
    headers = [keys] if keys else [set(map(spelling, re.split(r"[,;|\t]", line[:1000]))) for line in lines]
    if any(each & _OF_DIALOGS for each in headers):
        return None
    named = (kind for kind, fields in _FIELDS if any(fields <= each for each in headers))
    return next(named, "choices" if any(map(_STORY.match, lines)) else None)


def trials_for(path: Path, kind: Kind, only: str | None) -> tuple[Trial, ...]:
    trials = tuple(each for each in _KINDS[kind][1] if only in (None, each.name))
    if not trials:
        meant = next(other for other, (_, own) in _KINDS.items() if any(each.name == only for each in own))
        raise misplaced(f"--only {only}", meant, path, kind)
    return trials


def misplaced(option: str, meant: Kind, path: Path, kind: Kind) -> ReplayError:
    return ReplayError(f"{option} is for a file of {_KINDS[meant][0]}, and {path} holds {_KINDS[kind][0]}.")


def inputs_of(path: Path, kind: Kind) -> list[Path]:
    return [path, answers_file(path)] if kind == "choices" else [path]


def digest_of(path: Path, kind: Kind) -> str:
    """Of a file with any answers beside it, or of all files in a folder."""
    if path.is_fifo():
        raise ReplayError(f"{path}: runs can be saved and compared only for a file, and this is a pipe.")
    whole = hashlib.sha256()
    try:
        for each in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else inputs_of(path, kind):
            with each.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
    except OSError as error:
        raise ReplayError(f"{error.filename}: cannot read it: {error.strerror}.") from error
    return whole.hexdigest()
