"""Opens a test file, and names whatever goes wrong in reading it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.finding import naming
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes
from rejoinder.knowledge.importers.text import decode, unfenced
from rejoinder.scorers.pairs.tasks import PairError


class FormatError(FileError):
    """Mend the file that is to be replayed."""


@contextmanager
def reading(path: Path) -> Iterator[None]:
    with naming(path, FormatError):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FileError(f"it is over the limit of {megabytes(MAX_FILE_BYTES)}. Take a part.")
        try:
            yield
        except PairError as error:
            raise FileError(str(error)) from error


def text_of(path: Path) -> str:
    return unfenced(decode(path.read_bytes()))
