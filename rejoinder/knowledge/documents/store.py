"""Stores documents and news, source by source."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Engine, delete, func, select

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.documents.editing import Editor, Tally, document_in
from rejoinder.knowledge.documents.naming import Names
from rejoinder.knowledge.documents.paths import PathReading, Paths
from rejoinder.knowledge.documents.records import Document, Kind
from rejoinder.knowledge.tables import document_revision, documents, feeds


@dataclass(frozen=True, slots=True)
class DocumentSource:
    """A file, folder or address that was added, and how many documents it holds."""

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

    def sizes(self, feeds: Iterable[str]) -> list[tuple[tuple[Kind, str], int]]:
        """Of every source, in order, and of these feeds even while they are empty."""
        sizes: dict[tuple[Kind, str], int] = {("news", name): 0 for name in feeds}
        sizes |= {(each.kind, each.source): each.documents for each in self.sources()}
        return sorted(sizes.items())

    def sources(self) -> list[DocumentSource]:
        """A folder stands for its files. A source with no documents is left out."""
        sizes: defaultdict[tuple[Kind, str], int] = defaultdict(int)
        with self._engine.connect() as connection:
            for kind in connection.scalars(select(documents.c.kind).distinct()).all():
                paths = Paths(connection, kind)
                counts = select(documents.c.source, func.count()).where(documents.c.kind == kind)
                for source, count in connection.execute(counts.group_by(documents.c.source)):
                    sizes[kind, paths.outermost(source)] += count
        return [DocumentSource(*key, sizes[key]) for key in sorted(sizes)]

    def replace_source(self, source: str, kind: Kind, documents: Sequence[Document]) -> Tally:
        """Makes the source hold these documents and no others."""
        with writing(self._engine) as connection:
            return Editor(connection, kind).replace(source, documents)

    def replace_path(self, reading: PathReading, kind: Kind, base_url: str | None = None) -> Tally:
        """Stores the files read, and drops those that are gone. A base of None stays as it was."""
        with writing(self._engine) as connection:
            return Paths(connection, kind).replace(reading, base_url)

    def known(self, names: Sequence[str], kind: Kind) -> set[str]:
        """Those that are a document's id or name a source."""
        with self._engine.connect() as connection:
            return set(filter(Names(connection, kind).has, names))

    def check_names(self, names: Sequence[str], kind: Kind) -> None:
        """Raises what `remove` would."""
        with self._engine.connect() as connection:
            Names(connection, kind).resolve(names)

    def remove(self, names: Sequence[str], kind: Kind) -> int:
        """Removes documents by id or by source, ends subscriptions, and says how many documents went."""
        with writing(self._engine) as connection:
            sources, ids = Names(connection, kind).resolve(names)
            editor = Editor(connection, kind)
            removed = (editor.delete(ids) + editor.drop(sources)).removed
            if kind == "news":
                subscribed = sources.intersection(connection.scalars(select(feeds.c.source)))
                connection.execute(delete(feeds).where(feeds.c.source.in_(subscribed)))
            Paths(connection, kind).forget_empty()
            return removed


def _revision(connection: Connection) -> str:
    return str(connection.execute(select(document_revision.c.token)).scalar_one())
