"""Finds and reads the document files that a command names."""

import os
from pathlib import Path

from rejoinder.knowledge.documents.formats import FORMATS, Content, read_content
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.finding import HIDDEN, naming
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES


def find_files(path: Path) -> tuple[list[Path], list[Path]]:
    """The files to read and those of other kinds. A file named outright is read, whatever its suffix."""
    with naming(path, DocumentError):
        path.stat()
    if not path.is_dir():
        return [path], []
    wanted: list[Path] = []
    others: list[Path] = []
    root = path.resolve()
    # A folder that cannot be listed is passed on, so that reading it names the cause and the rest go on.
    for folder, subfolders, names in os.walk(path, onerror=lambda error: wanted.append(Path(error.filename))):
        subfolders[:] = [name for name in subfolders if not name.startswith(HIDDEN)]
        for file in (Path(folder, name) for name in names if not name.startswith(HIDDEN)):
            if Path(os.path.realpath(file)).is_relative_to(root):
                (wanted if file.suffix.lower() in FORMATS else others).append(file)
    return sorted(wanted), sorted(others)


def read_file(path: Path) -> Content:
    with naming(path, DocumentError):
        if path.exists() and not (path.is_file() or path.is_dir()):  # Opening a pipe would wait for ever.
            raise DocumentError("it is not a regular file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    return read_content(data, str(path))
