"""Stores dialogs, source by source."""

import secrets
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, delete, exists, func, select, update

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.staging import BATCH_SIZE, DialogReport, Draft
from rejoinder.knowledge.errors import DialogFileError, StorageError, UnknownNameError
from rejoinder.knowledge.ids import sources_called
from rejoinder.knowledge.tables import dialog_imports, dialog_revision, dialogs
from rejoinder.progress import console

_LIVE = select(dialog_imports.c.number).where(dialog_imports.c.live)


@dataclass(frozen=True, slots=True)
class DialogSource:
    """An imported file or folder, and how many of its dialogs are stored."""

    source: str
    dialogs: int


class DialogStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def revision(self) -> str:
        """A random token that changes when the dialogs do, and only then."""
        with self._engine.connect() as connection:
            return _revision(connection)

    def snapshot(self) -> tuple[str, list[Dialog]]:
        """The revision and its dialogs, by source and then in the source's order."""
        with self._engine.connect() as connection:
            return _revision(connection), list(_load(connection))

    def stream(self) -> Iterator[Dialog]:
        """The snapshot's dialogs, without holding them all."""
        with self._engine.connect() as connection:
            yield from _load(connection)

    def sources(self) -> list[DialogSource]:
        with self._engine.connect() as connection:
            return [DialogSource(name, _size(connection, each)) for name, each in _live(connection).items()]

    def has(self, name: str) -> bool:
        """Whether it is a dialog's id or names a source."""
        with self._engine.connect() as connection:
            return any(_called(connection, name))

    def replace_sources(self, sources: Mapping[str, Iterable[Dialog]]) -> list[DialogReport]:
        """Make each source hold the dialogs given for it, already redacted, and no others. All or nothing."""
        with self._changing():
            with self._engine.connect() as connection:
                previous = _live(connection)
            reports, successors = [], {}
            for source, found in sources.items():
                draft = Draft(self._engine, source, previous.get(source))
                reports.append(draft.fill(found))
                if not draft.size:
                    raise DialogFileError(f"{source}: it holds no dialogs.")
                if reports[-1].differs:
                    successors[source] = draft.number
            if successors:
                with writing(self._engine) as connection:
                    for source, number in successors.items():
                        imports = update(dialog_imports).where(dialog_imports.c.source == source)
                        connection.execute(imports.values(live=dialog_imports.c.number == number))
                    _revise(connection)
            return reports

    def check_names(self, names: Sequence[str]) -> None:
        """Raises what `remove` would."""
        with self._engine.connect() as connection:
            _resolved(connection, names)

    def remove(self, names: Sequence[str]) -> int:
        """Remove dialogs by id or by source, and say how many went. All or nothing."""
        with self._changing(), writing(self._engine) as connection:
            numbers, ids = _resolved(connection, names)
            removed = connection.execute(delete(dialogs).where(dialogs.c.id.in_(ids))).rowcount
            removed += sum(_size(connection, number) for number in numbers)
            emptied = ~exists().where(dialogs.c.import_number == dialog_imports.c.number)
            doomed = update(dialog_imports).where(dialog_imports.c.number.in_(numbers) | emptied)
            connection.execute(doomed.values(live=False))
            if removed:
                _revise(connection)
            return removed

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One change at a time, under a lock of its own, which leaves the database's to a running server."""
        lock = FileLock(f"{self._engine.url.database}.dialogs.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            console.print("Waiting for another change to the dialogs to finish.")
            lock.acquire()
        try:
            self._sweep()  # A killed import leaves its draft behind.
            yield
        finally:
            try:
                with suppress(
                    StorageError
                ):  # The change stands or fails without it. The next one sweeps too.
                    self._sweep()
            finally:
                lock.release()

    def _sweep(self) -> None:
        """Deletes every import that is not live, in short transactions."""
        with self._engine.connect() as connection:
            dead = connection.scalars(select(dialog_imports.c.number).where(~dialog_imports.c.live)).all()
        for number in dead:
            its = dialogs.c.import_number == number
            batch = dialogs.c.position.in_(select(dialogs.c.position).where(its).limit(BATCH_SIZE))
            while True:
                started = time.monotonic()
                with writing(self._engine) as connection:
                    if connection.execute(delete(dialogs).where(its, batch)).rowcount < BATCH_SIZE:
                        connection.execute(delete(dialog_imports).where(dialog_imports.c.number == number))
                        break
                time.sleep(time.monotonic() - started)  # SQLite has no queue: other writers need a gap.


def _revision(connection: Connection) -> str:
    return str(connection.execute(select(dialog_revision.c.token)).scalar_one())


def _revise(connection: Connection) -> None:
    connection.execute(update(dialog_revision).values(token=secrets.token_hex(16)))


def _live(connection: Connection) -> dict[str, int]:
    """The number of each source's live import, in order of source."""
    rows = connection.execute(_LIVE.add_columns(dialog_imports.c.source).order_by(dialog_imports.c.source))
    return {source: number for number, source in rows}


def _size(connection: Connection, number: int) -> int:
    return connection.execute(select(func.count()).where(dialogs.c.import_number == number)).scalar_one()


def _load(connection: Connection) -> Iterator[Dialog]:
    for number in _live(connection).values():
        query = select(dialogs.c.id, dialogs.c.turns).where(dialogs.c.import_number == number)
        for dialog_id, turns in connection.execute(query.order_by(dialogs.c.position)):
            yield Dialog(dialog_id, tuple(Turn(role, text) for role, text in turns))


def _called(connection: Connection, name: str) -> tuple[list[str], bool]:
    """The sources that it names, and whether it is a dialog's id."""
    is_id = select(exists().where(dialogs.c.id == name, dialogs.c.import_number.in_(_LIVE)))
    return sources_called(name, _live(connection).keys()), bool(connection.scalar(is_id))


def _resolved(connection: Connection, names: Sequence[str]) -> tuple[set[int], set[str]]:
    """The imports and the dialog ids that the names stand for."""
    numbers, ids = set(), set()
    for name in names:
        sources, is_id = _called(connection, name)
        if not sources and not is_id:
            raise UnknownNameError(f"No dialog or source is called '{name}'. `rejoinder list` shows them.")
        if len(sources) + is_id > 1:
            meanings = " or ".join([*sources, *["a dialog's id"] * is_id])
            raise UnknownNameError(f"'{name}' could be {meanings}. Give the source's full path.")
        if is_id:
            ids.add(name)
        else:
            numbers.add(_live(connection)[sources[0]])
    return numbers, ids
