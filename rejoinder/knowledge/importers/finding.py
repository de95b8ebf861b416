"""Finds the files that a command names, and names what goes wrong with one."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from rejoinder.knowledge.errors import FileError

HIDDEN = (".", "~$")  # The second is the lock file that Excel keeps beside an open workbook.


def files_under(folder: Path, suffixes: Collection[str]) -> Iterator[Path]:
    """In order of name, one folder's listing at a time."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith(HIDDEN):
            continue
        path = folder / entry.name
        if entry.is_dir(follow_symlinks=False):
            yield from files_under(path, suffixes)
        elif path.suffix.lower() in suffixes and entry.is_file():
            yield path


@contextmanager
def naming(path: Path, kind: type[FileError]) -> Iterator[None]:
    """Raises any fault in reading as `kind`, with the file's name in front."""
    try:
        yield
    except FileError as error:
        raise kind(f"{path}: {error}") from error
    except RecursionError as error:
        raise kind(f"{path}: it is nested too deeply.") from error
    except OSError as error:
        raise kind(f"{error.filename or path}: cannot read it: {error.strerror or error}.") from error
