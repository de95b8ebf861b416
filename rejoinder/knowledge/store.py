"""Stores FAQ entries, source by source."""

import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.errors import FaqFileError, UnknownNameError
from rejoinder.knowledge.ids import StoredEntry, assign_ids, sources_called
from rejoinder.knowledge.records import FaqEntry, FaqFile, FollowUp, ImportReport, SourceSummary
from rejoinder.knowledge.tables import faq_entries, faq_revision

_IS_TARGET = faq_entries.c.id == bindparam("target")

Outcome = TypeVar("Outcome")
Prepare = Callable[[list[FaqEntry]], object]
"""Gets all the entries as a change will leave them, before it is stored. Raising calls the change off."""


class FaqStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def revision(self) -> str:
        """A random token that changes when the entries do, and only then."""
        with self._engine.connect() as connection:
            return _revision(connection)

    def snapshot(self) -> tuple[str, list[FaqEntry]]:
        """The revision and its entries, oldest first."""
        with self._engine.connect() as connection:
            return _revision(connection), [stored.entry for stored in _load(connection)]

    def sources(self) -> list[SourceSummary]:
        entries: Counter[str] = Counter()
        phrasings: Counter[str] = Counter()
        for entry in self.snapshot()[1]:
            entries[entry.source] += 1
            phrasings[entry.source] += len(entry.questions)
        return [SourceSummary(source, entries[source], phrasings[source]) for source in sorted(entries)]

    def known(self, names: Iterable[str]) -> set[str]:
        """Those that are an entry's id or name a source."""
        entries = self.snapshot()[1]
        ids, sources = {entry.id for entry in entries}, {entry.source for entry in entries}
        return {name for name in names if name in ids or sources_called(name, sources)}

    def replace_sources(self, files: Sequence[FaqFile], prepare: Prepare | None = None) -> list[ImportReport]:
        """Make each file's source hold that file's entries and no others. All or nothing."""
        files = list({file.source: file for file in files}.values())  # Named twice, imported once.
        for file in files:
            if not file.entries:
                raise FaqFileError(f"{file.source}: it holds no entries, so nothing was imported.")
        return self._change(lambda connection: _replace(connection, files), prepare)

    def remove(self, names: Sequence[str], prepare: Prepare | None = None) -> int:
        """Remove entries by id or by source, and say how many went. All or nothing."""
        return self._change(lambda connection: _remove(connection, names), prepare)

    def _change(self, edit: Callable[[Connection], Outcome], prepare: Prepare | None) -> Outcome:
        if prepare:
            # A rehearsal, because preparing is too slow to hold the write lock for.
            with writing(self._engine) as connection:
                rehearsal = connection.begin_nested()
                edit(connection)
                entries = [stored.entry for stored in _load(connection)]
                rehearsal.rollback()
            prepare(entries)
        with writing(self._engine) as connection:
            return edit(connection)


def _replace(connection: Connection, files: Sequence[FaqFile]) -> list[ImportReport]:
    before: dict[str, list[StoredEntry]] = {file.source: [] for file in files}
    others = []
    for stored in _load(connection):
        if stored.entry.source in before:
            before[stored.entry.source].append(stored)
        else:
            others.append(stored.entry.id)
    assigned = assign_ids(files, before, others)
    after = {file.source: _renamed(file, ids) for file, ids in zip(files, assigned, strict=True)}
    _save(
        connection,
        before=(stored for entries in before.values() for stored in entries),
        after=(stored for entries in after.values() for stored in entries),
    )
    return [_report(file, before[file.source], after[file.source]) for file in files]


def _remove(connection: Connection, names: Sequence[str]) -> int:
    before = _load(connection)
    source_by_id = {stored.entry.id: stored.entry.source for stored in before}
    doomed = {entry_id for name in names for entry_id in _ids_named(name, source_by_id)}
    _save(connection, before, (_unlinked(each, doomed) for each in before if each.entry.id not in doomed))
    return len(doomed)


def _revision(connection: Connection) -> str:
    return str(connection.execute(select(faq_revision.c.token)).scalar_one())


def _load(connection: Connection) -> list[StoredEntry]:
    rows = connection.execute(select(faq_entries).order_by(faq_entries.c.position)).all()
    loaded = []
    for _, entry_id, source, id_in_file, questions, answer, link, pairs, context_only in rows:
        follow_ups = tuple(FollowUp(text, target) for text, target in pairs)
        entry = FaqEntry(entry_id, tuple(questions), answer, link, follow_ups, context_only, source)
        loaded.append(StoredEntry(entry, id_in_file))
    return loaded


def _save(connection: Connection, before: Iterable[StoredEntry], after: Iterable[StoredEntry]) -> None:
    """Write the difference, with a new revision if any entry differs."""
    old = {stored.entry.id: stored for stored in before}
    new = {stored.entry.id: stored for stored in after}
    if gone := [{"target": key} for key in old if key not in new]:
        connection.execute(delete(faq_entries).where(_IS_TARGET), gone)
    if edited := [{"target": key, **_row(new[key])} for key in new if key in old and new[key] != old[key]]:
        connection.execute(update(faq_entries).where(_IS_TARGET), edited)
    if added := [_row(new[key]) for key in new if key not in old]:
        connection.execute(insert(faq_entries), added)
    if gone or added or any(new[key].entry != old[key].entry for key in new):
        connection.execute(update(faq_revision).values(token=secrets.token_hex(16)))


def _row(stored: StoredEntry) -> dict[str, Any]:
    entry = stored.entry
    return {
        "id": entry.id,
        "source": entry.source,
        "id_in_file": stored.id_in_file,
        "questions": entry.questions,
        "answer": entry.answer,
        "link": entry.link,
        "follow_ups": [(follow_up.text, follow_up.entry_id) for follow_up in entry.follow_ups],
        "context_only": entry.context_only,
    }


def _renamed(file: FaqFile, ids: Mapping[str, str]) -> list[StoredEntry]:
    renamed = []
    for entry in file.entries:
        follow_ups = tuple(FollowUp(f.text, ids[f.entry_id]) for f in entry.follow_ups if f.entry_id in ids)
        in_store = replace(entry, id=ids[entry.id], follow_ups=follow_ups, source=file.source)
        renamed.append(StoredEntry(in_store, None if entry.id in file.generated_ids else entry.id))
    return renamed


def _unlinked(stored: StoredEntry, doomed: Collection[str]) -> StoredEntry:
    if not stored.entry.follow_ups:
        return stored
    follow_ups = tuple(follow_up for follow_up in stored.entry.follow_ups if follow_up.entry_id not in doomed)
    return replace(stored, entry=replace(stored.entry, follow_ups=follow_ups))


def _report(file: FaqFile, before: Sequence[StoredEntry], after: Sequence[StoredEntry]) -> ImportReport:
    old = {stored.entry.id: stored.entry for stored in before}
    new = {stored.entry.id: stored.entry for stored in after}
    as_written = {qualified: written for written, qualified in file.qualified}
    given = [(as_written.get(s.id_in_file, s.id_in_file), s.entry.id) for s in after if s.id_in_file]
    return ImportReport(
        source=file.source,
        added=tuple(key for key in new if key not in old),
        changed=tuple(key for key in new if key in old and new[key] != old[key]),
        unchanged=tuple(key for key in new if new[key] == old.get(key)),
        removed=tuple(key for key in old if key not in new),
        skipped=file.skipped,
        qualified=tuple((written, key) for written, key in given if written != key),
    )


def _ids_named(name: str, source_by_id: Mapping[str, str]) -> list[str]:
    matches = sources_called(name, set(source_by_id.values()))
    if name in source_by_id and not matches:
        return [name]
    if name in source_by_id:
        raise UnknownNameError(
            f"'{name}' is both an entry's id and the source {matches[0]}. "
            "Give the source's full path, or delete the entry from its file and add the file again."
        )
    if not matches:
        raise UnknownNameError(f"No entry or source is called '{name}'. `rejoinder list` shows them.")
    if len(matches) > 1:
        raise UnknownNameError(f"'{name}' could be {' or '.join(matches)}. Give the full path.")
    return [entry_id for entry_id, source in source_by_id.items() if source == matches[0]]
