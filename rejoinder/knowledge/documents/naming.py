"""Works out which documents and sources a name on the command line stands for."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, select

from rejoinder.knowledge.documents.addresses import is_address, shown, web_address
from rejoinder.knowledge.documents.editing import Editor
from rejoinder.knowledge.documents.paths import absolute, lineage
from rejoinder.knowledge.documents.records import Kind
from rejoinder.knowledge.errors import DocumentError, UnknownNameError
from rejoinder.knowledge.tables import document_paths, documents, feeds


def sayable(name: str) -> str:
    """The name as a message may give it: an address loses its credentials."""
    if not is_address(name):
        return name
    with suppress(DocumentError):
        return shown(web_address(name))
    return f"{name.partition('://')[0]}://..."


class Names:
    def __init__(self, connection: Connection, kind: Kind) -> None:
        sources = Editor(connection, kind).sources()
        if kind == "news":
            sources.update(connection.scalars(select(feeds.c.source)))
        self._ids = set(connection.scalars(select(documents.c.id).filter_by(kind=kind)))
        self._added = sources.union(connection.scalars(select(document_paths.c.path).filter_by(kind=kind)))
        self._sources_in: defaultdict[str, set[str]] = defaultdict(set)
        for source in sources:
            for place in lineage(source):
                self._sources_in[place].add(source)

    def has(self, name: str) -> bool:
        return name in self._ids or bool(self._places(name))

    def resolve(self, names: Sequence[str]) -> tuple[set[str], set[str]]:
        """The sources and the ids."""
        sources, ids = set(), set()
        for name in names:
            places, is_id = self._places(name), name in self._ids
            if not places and not is_id:
                raise UnknownNameError(
                    f"No document or source is called '{sayable(name)}'. `rejoinder list` shows them."
                )
            if len(places) + is_id > 1:
                meanings = " or ".join([*places, *["a document's id"] * is_id])
                raise UnknownNameError(f"'{sayable(name)}' could be {meanings}. Give the source's full path.")
            if is_id:
                ids.add(name)
            else:
                sources |= self._sources_in[places[0]]
        return sources, ids

    def _places(self, name: str) -> list[str]:
        """The address, file or folder so written, or else all that were added under that last name."""
        if not name:  # An unset shell variable must not mean the current folder.
            return []
        for exact in (name, sayable(name) if is_address(name) else str(absolute(name))):
            if exact in self._sources_in:
                return [exact]
        return sorted(each for each in self._added if Path(each).name == name)
