"""Reads a file of pairs or of conversations, told apart by its content."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rejoinder.bot.pairs.columns import chosen, label_column, text_columns
from rejoinder.bot.pairs.conversations import holds_conversations, read_conversations
from rejoinder.bot.pairs.labels import Column, labelled
from rejoinder.bot.pairs.table_file import read_columns
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.finding import naming
from rejoinder.scorers.pairs.tasks import Kind, Pair, PairError, RankingTask, Task

Names = tuple[str, str]


class PairFileError(FileError, PairError):
    """A file cannot be read as pairs."""


def read_task(
    path: Path, kind: Kind | None = None, label: str | None = None, texts: Names | None = None
) -> Task:
    """`label` and `texts` name columns, or number them from 1. What is not given is inferred."""
    if _is_conversations(path, label or texts):
        if kind not in (None, "ranking"):
            raise PairFileError(f"{path}: conversations are a task of ranking, not of {kind}.")
        return read_conversations(path)
    with _reading(path):
        columns = read_columns(TextFile(path))
        labels = chosen(columns, label) if label else None
        pairs, others = _pairs(columns, texts, labels)
        if labels := labels or label_column(others, kind):
            return labelled(pairs, labels, kind)
        if kind not in (None, "ranking"):
            raise PairError(f"{kind} needs a column of labels beside the two texts.")
        return RankingTask.of(pairs, [True] * len(pairs))


def read_pairs(path: Path, texts: Names | None = None) -> list[Pair]:
    """In the file's order. Labels are not needed."""
    if _is_conversations(path, texts):
        return read_conversations(path).pairs
    with _reading(path):
        return _pairs(read_columns(TextFile(path)), texts)[0]


def _is_conversations(path: Path, named_columns: object) -> bool:
    with _reading(path):
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise PairError("it is a pipe or a device, and cannot be read twice. Save it as a file.")
        return not named_columns and holds_conversations(path)


def _pairs(
    columns: list[Column], names: Names | None, labels: Column | None = None
) -> tuple[list[Pair], list[Column]]:
    """With the columns that are left."""
    if names:
        first, second = (chosen(columns, name) for name in names)
    else:
        first, second = text_columns([each for each in columns if each is not labels])
    pairs = list(zip(first.read(str, "a text"), second.read(str, "a text"), strict=True))
    return pairs, [each for each in columns if each is not first and each is not second]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    with naming(path, PairFileError):
        try:
            yield
        except PairError as error:
            raise FileError(str(error)) from error
