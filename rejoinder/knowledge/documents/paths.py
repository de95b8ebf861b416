"""Keeps track of the files and folders that were added. Each file is a source, however it was reached."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, delete, insert, select

from rejoinder.knowledge.documents.editing import Editor, Tally
from rejoinder.knowledge.documents.records import Document, Kind
from rejoinder.knowledge.tables import document_paths


@dataclass(frozen=True, slots=True)
class PathReading:
    """A file or folder, and the documents of each file in it that could be read."""

    path: Path
    files: dict[Path, list[Document]] = field(default_factory=dict)


def absolute(name: str) -> Path:
    """A file that is a link keeps its own name, as it does in its folder."""
    if os.path.isdir(name):  # noqa: PTH112  Path's own raises where it may not look.
        return Path(os.path.realpath(name))
    return Path(os.path.realpath(Path(name).parent), Path(name).name)


def lineage(source: str) -> list[str]:
    """The source, and then each folder above it."""
    path = Path(source)
    return [source, *map(str, path.parents)] if path.is_absolute() else [source]


class Paths:
    """Those of one kind, within the caller's transaction."""

    def __init__(self, connection: Connection, kind: Kind) -> None:
        self._connection = connection
        self._kind = kind
        self._editor = Editor(connection, kind)
        rows = connection.execute(select(document_paths).filter_by(kind=kind))
        self._bases: dict[str, str | None] = {row.path: row.base_url for row in rows}

    def outermost(self, source: str) -> str:
        return next((each for each in reversed(lineage(source)) if each in self._bases), source)

    def replace(self, reading: PathReading, base_url: str | None) -> Tally:
        root = str(reading.path)
        self._bases.setdefault(root, None)
        if base_url is not None:
            self._bases |= {each: None for each in self._bases if root in lineage(each)} | {root: base_url}
        unread = self._editor.sources() - set(map(str, reading.files))
        # First, so that a renamed file's documents get their ids back.
        tally = self._editor.drop(each for each in unread if root in lineage(each) and _is_gone(Path(each)))
        for file, documents in reading.files.items():
            link = self._link(file)
            tally += self._editor.replace(str(file), [replace(d, url=d.url or link) for d in documents])
        self.forget_empty()
        return tally

    def forget_empty(self) -> None:
        """Stores the paths that still hold something."""
        held = {each for source in self._editor.sources() for each in lineage(source)}
        self._connection.execute(delete(document_paths).filter_by(kind=self._kind))
        if rows := [{"path": path, "base_url": base} for path, base in self._bases.items() if path in held]:
            self._connection.execute(insert(document_paths).values(kind=self._kind), rows)

    def _link(self, file: Path) -> str | None:
        nearest = next((each for each in lineage(str(file)) if self._bases.get(each) is not None), None)
        if not nearest or not (base := self._bases[nearest]):
            return None
        relative = file.name if nearest == str(file) else file.relative_to(nearest).as_posix()
        return base + ("" if base.endswith(("/", "=")) else "/") + quote(relative)


def _is_gone(file: Path) -> bool:
    """A file that may not be looked at is not gone."""
    try:
        file.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return file.is_dir()
