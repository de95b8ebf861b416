"""Writes a source's dialogs beside the stored ones, in short transactions, where no reader sees them yet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from sqlalchemy import Connection, Engine, func, insert, select

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.replies import reply_kinds
from rejoinder.knowledge.ids import qualified
from rejoinder.knowledge.tables import dialog_imports, dialogs

BATCH_SIZE = 1_000


@dataclass(frozen=True, slots=True)
class DialogReport:
    """What importing one source did, in dialogs; and what the helper's turns in them are good for."""

    source: str
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0
    repeated: int = 0  # Left out, since the source held them already.
    renamed: int = 0  # Stored under another id, since theirs was taken.
    reusable: int = 0
    personal: int = 0
    filler: int = 0

    @property
    def differs(self) -> bool:
        return bool(self.added or self.changed or self.removed)


class Draft:
    """The next import of one source. Its maker holds the dialogs' lock, so what it reads stays true."""

    def __init__(self, engine: Engine, source: str, previous: int | None) -> None:
        self._engine, self._source, self._previous = engine, source, previous
        self._counts: Counter[str] = Counter()
        self.size = 0
        with writing(engine) as connection:
            new = insert(dialog_imports).values(source=source, live=False)
            self.number: int = connection.execute(new.returning(dialog_imports.c.number)).scalar_one()

    def fill(self, found: Iterable[Dialog]) -> DialogReport:
        remaining = iter(found)
        while batch := list(islice(remaining, BATCH_SIZE)):
            with self._engine.connect() as connection:
                rows = list(self._rows(connection, self._distinct(connection, batch)))
            if rows:
                with writing(self._engine) as connection:
                    connection.execute(insert(dialogs), rows)
        with self._engine.connect() as connection:
            size = select(func.count()).where(dialogs.c.import_number == self._previous)
            before = connection.execute(size).scalar_one()
        removed = before - self._counts["changed"] - self._counts["unchanged"]
        return DialogReport(self._source, removed=removed, **self._counts)

    def _distinct(self, connection: Connection, batch: Sequence[Dialog]) -> list[tuple[Dialog, str, bool]]:
        """Each dialog, its digest, and whether it had to be told from another with its id in the source."""
        digested = [(dialog, dialog.digest) for dialog in batch]
        names = [name for dialog, digest in digested for name in (dialog.id, f"{dialog.id}-{digest}")]
        seen = {name: digest for name, (_, digest) in _stored(connection, self.number, names).items()}
        distinct = []
        for dialog, digest in digested:
            clashes = seen.get(dialog.id, digest) != digest
            name = f"{dialog.id}-{digest}" if clashes else dialog.id
            if name in seen:
                self._counts["repeated"] += 1
            else:
                seen[name] = digest
                distinct.append((replace(dialog, id=name), digest, clashes))
        return distinct

    def _rows(
        self, connection: Connection, batch: Sequence[tuple[Dialog, str, bool]]
    ) -> Iterator[dict[str, object]]:
        names = [dialog.id for dialog, _, _ in batch]
        before = _stored(connection, self._previous, names)
        ids = {name: stored_id for name, (stored_id, _) in before.items()}
        ids |= _free_ids(connection, [name for name in names if name not in before], self._source)
        for dialog, digest, clashes in batch:
            if dialog.id in before:
                self._counts["unchanged" if before[dialog.id][1] == digest else "changed"] += 1
            else:
                self._counts["added"] += 1
            self._counts["renamed"] += clashes or ids[dialog.id] != dialog.id
            self._counts.update(kind for kind in reply_kinds(dialog) if kind != "customer")
            self.size += 1
            yield {
                "import_number": self.number,
                "position": self.size,
                "id": ids[dialog.id],
                "id_in_file": dialog.id,
                "digest": digest,
                "turns": [(turn.role, turn.text) for turn in dialog.turns],
            }


def _stored(connection: Connection, number: int | None, names: Sequence[str]) -> dict[str, tuple[str, str]]:
    """The id and digest that an import holds for each of these ids in its file."""
    query = select(dialogs.c.id_in_file, dialogs.c.id, dialogs.c.digest).where(
        dialogs.c.import_number == number, dialogs.c.id_in_file.in_(names)
    )
    return {name: (stored_id, digest) for name, stored_id, digest in connection.execute(query)}


def _free_ids(connection: Connection, names: Sequence[str], source: str) -> dict[str, str]:
    """For each name an id that no dialog has: itself, else qualified by the source, else numbered too."""
    ids: dict[str, str] = {}
    wanted = {name: name for name in names}
    numbers = count(1)
    while wanted:
        query = select(dialogs.c.id).where(dialogs.c.id.in_(wanted.values()))
        taken = {*connection.scalars(query), *ids.values()}
        ids |= {name: candidate for name, candidate in wanted.items() if candidate not in taken}
        suffix = f"-{number}" if (number := next(numbers)) > 1 else ""
        wanted = {name: qualified(name, source) + suffix for name in wanted if name not in ids}
    return ids
