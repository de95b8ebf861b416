"""Stores documents and news, source by source."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Engine, func, select

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.documents.editing import Editor, Tally, document_in
from rejoinder.knowledge.documents.records import Document, Kind
from rejoinder.knowledge.tables import document_revision, documents


@dataclass(frozen=True, slots=True)
class DocumentSource:
    kind: Kind
    source: str
    documents: int


class DocumentStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def revision(self) -> str:
        """A random token that changes when a document does, and only then."""
        with self._engine.connect() as connection:
            return _revision(connection)

    def snapshot(self) -> tuple[str, list[Document]]:
        """The revision and its documents of both kinds, oldest first."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(documents).order_by(documents.c.position))
            return _revision(connection), [document_in(row) for row in rows]

    def sources(self) -> list[DocumentSource]:
        names = (documents.c.kind, documents.c.source)
        with self._engine.connect() as connection:
            rows = connection.execute(select(*names, func.count()).group_by(*names).order_by(*names))
            return [DocumentSource(*row) for row in rows]

    def replace_source(self, source: str, kind: Kind, documents: Sequence[Document]) -> Tally:
        """Makes the source hold these documents and no others."""
        with writing(self._engine) as connection:
            return Editor(connection, kind).replace(source, documents)


def _revision(connection: Connection) -> str:
    return str(connection.execute(select(document_revision.c.token)).scalar_one())
