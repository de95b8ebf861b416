"""Lets one process at a time build an index."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rejoinder.knowledge.errors import StorageError
from rejoinder.progress import console


class IndexLock:
    def __init__(self, folder: Path) -> None:
        """The folder is named for what is indexed in it."""
        self._folder = folder
        self._lock = FileLock(folder.with_suffix(".lock"))

    @contextmanager
    def __call__(self, wait: bool = True) -> Iterator[None]:
        """Held from before a change, it spares a server the work. Without `wait`, it may raise Timeout."""
        try:
            self._folder.parent.mkdir(mode=0o700, exist_ok=True)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                if not wait:
                    raise
                console.print(f"Waiting for another process to finish indexing the {self._folder.name}.")
                self._lock.acquire()
            try:
                yield
            finally:
                self._lock.release()
        except Timeout:
            raise
        except OSError as error:
            place = error.filename or self._folder
            raise StorageError(
                f"Cannot index the {self._folder.name}: {error.strerror} ({place})."
            ) from error
