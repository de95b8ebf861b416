"""Writes the difference between what a source held and what it holds now, keeping the documents' ids."""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Row, bindparam, delete, insert, select, update

from rejoinder.knowledge.documents.records import Document, Kind
from rejoinder.knowledge.ids import IdPool, slug
from rejoinder.knowledge.tables import document_revision, documents

_IS_TARGET = documents.c.id == bindparam("target")

# How a document is recognised in a later version of its source, surest sign first.
_SIGNS: tuple[Callable[[Document], Hashable], ...] = (
    lambda document: document,
    lambda document: document.id,
    lambda document: document.url and (document.url, document.title),
    lambda document: document.text,
    lambda document: document.title,
    lambda document: document.url,
)


@dataclass(frozen=True, slots=True)
class Tally:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Editor:
    """Changes the documents of one kind, within the caller's transaction."""

    def __init__(self, connection: Connection, kind: Kind) -> None:
        self._connection = connection
        self._kind = kind

    def replace(self, source: str, found: Sequence[Document]) -> Tally:
        """Makes the source hold these and no others."""
        old, new = self._stored(source), [replace(document, kind=self._kind) for document in found]
        ids = _surviving_ids(old, new)
        return self.delete(old.keys() - ids.values()) + self._save(source, old, new, ids, [d.id for d in new])

    def delete(self, ids: Collection[str]) -> Tally:
        self._write(delete(documents).where(_IS_TARGET), [{"target": key} for key in ids])
        return Tally(removed=len(ids))

    def drop(self, sources: Iterable[str]) -> Tally:
        return sum((self.replace(source, []) for source in sources), Tally())

    def merge(self, source: str, found: Sequence[Document]) -> Tally:
        """Adds or updates these by their ids in the source, which are too unwieldy to become ours."""
        old = self._stored(source, documents.c.id_in_source.in_([document.id for document in found]))
        new = [replace(document, kind=self._kind) for document in found]
        ours = {document.id: key for key, document in old.items()}
        ids = {place: ours[document.id] for place, document in enumerate(new) if document.id in ours}
        return self._save(source, old, new, ids, [""] * len(new))

    def sources(self) -> set[str]:
        return set(self._connection.scalars(select(documents.c.source).filter_by(kind=self._kind).distinct()))

    def _save(
        self,
        source: str,
        old: dict[str, Document],
        new: Sequence[Document],
        ids: dict[int, str],
        wanted: Sequence[str],
    ) -> Tally:
        edited = [{"target": key, **_row(new[place])} for place, key in ids.items() if new[place] != old[key]]
        added = {place: _row(each) | {"source": source} for place, each in enumerate(new) if place not in ids}
        # Ids that people chose go first, so that a made-up one never displaces them.
        for place in sorted(added, key=lambda place: not wanted[place]):
            added[place]["id"] = self._pool.claim(wanted[place] or slug(new[place].title or new[place].text))
        self._write(update(documents).where(_IS_TARGET), edited)
        self._write(insert(documents), list(added.values()))
        return Tally(len(added), len(edited), len(ids) - len(edited))

    def _stored(self, source: str, *conditions: ColumnElement[bool]) -> dict[str, Document]:
        """By our id, each as its source gave it."""
        its = select(documents).filter_by(kind=self._kind, source=source).where(*conditions)
        rows = self._connection.execute(its.order_by(documents.c.position))
        return {row.id: replace(document_in(row), id=row.id_in_source) for row in rows}

    def _write(self, statement: Executable, rows: list[dict[str, Any]]) -> None:
        if rows:
            self._connection.execute(statement, rows)
            revise(self._connection)

    @cached_property
    def _pool(self) -> IdPool:
        return IdPool(self._connection.scalars(select(documents.c.id)))


def document_in(row: Row[Any]) -> Document:
    return Document(row.title, row.text, row.url, row.date, row.id, row.kind)


def revise(connection: Connection) -> None:
    connection.execute(update(document_revision).values(token=secrets.token_hex(16)))


def _row(document: Document) -> dict[str, Any]:
    columns = {name: getattr(document, name) for name in ("kind", "title", "text", "url", "date")}
    return columns | {"id_in_source": document.id}


def _surviving_ids(old: dict[str, Document], new: Sequence[Document]) -> dict[int, str]:
    """The stored id for each place in `new` that holds a version of a stored document."""
    ids: dict[int, str] = {}
    unmatched = dict(old)
    signs = list(_SIGNS)
    if len(old) == len(new) == 1:  # Such as a page, rewritten.
        signs.append(lambda document: True)
    for sign in signs:
        earlier: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        for key, document in unmatched.items():
            earlier[document.id, sign(document)].append(key)
        for place, document in enumerate(new):
            if place not in ids and sign(document) and (keys := earlier[document.id, sign(document)]):
                ids[place] = keys.popleft()
                del unmatched[ids[place]]
    return ids
