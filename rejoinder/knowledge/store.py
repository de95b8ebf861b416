"""Stores FAQ entries, source by source."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import Connection, Engine, select

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.errors import FaqFileError, StaleEditError, UnknownNameError
from rejoinder.knowledge.history import forget, record
from rejoinder.knowledge.ids import IdPool, sources_called
from rejoinder.knowledge.ledger import Ledger, State
from rejoinder.knowledge.merging import merge_files
from rejoinder.knowledge.records import FaqEntry, FaqFile, ImportReport, SourceSummary
from rejoinder.knowledge.tables import faq_revision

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
            return _revision(connection), Ledger(connection).entries()

    def sources(self) -> list[SourceSummary]:
        entries: Counter[str] = Counter()
        phrasings: Counter[str] = Counter()
        for entry in self.snapshot()[1]:
            entries[entry.source] += 1
            phrasings[entry.source] += len(entry.questions)
        return [SourceSummary(source, entries[source], phrasings[source]) for source in sorted(entries)]

    def known(self, names: Iterable[str]) -> set[str]:
        """Those that are an entry's id or name a source."""
        with self._engine.connect() as connection:
            source_by_id = _source_by_id(Ledger(connection))
        sources = set(source_by_id.values())
        return {name for name in names if name in source_by_id or sources_called(name, sources)}

    def replace_sources(self, files: Sequence[FaqFile], prepare: Prepare | None = None) -> list[ImportReport]:
        """Make each file's source hold that file's entries, with staff's changes to them. All or nothing."""
        files = list({file.source: file for file in files}.values())  # Named twice, imported once.
        for file in files:
            if not file.entries:
                raise FaqFileError(f"{file.source}: it holds no entries, so nothing was imported.")
        return self._change(lambda ledger: _replace(ledger, files), prepare)

    def remove(self, names: Sequence[str], prepare: Prepare | None = None) -> int:
        """Remove entries by id or by source, with their history, and say how many went. All or nothing."""
        return self._change(lambda ledger: _remove(ledger, names), prepare)

    def preview(self, file: FaqFile) -> tuple[ImportReport, list[FaqEntry]]:
        """What importing it would do, and all the entries as it would leave them. Nothing is stored."""
        with self._engine.connect() as connection:
            ledger = Ledger(connection)
        [report], _ = merge_files(ledger, [file])
        return report, ledger.entries()

    def upload(self, staff: str, file: FaqFile, previewed: ImportReport) -> int | None:
        """Imports it as one change in the history, unless it would do something other than was shown."""
        with writing(self._engine) as connection:
            ledger = Ledger(connection)
            [report], _ = merge_files(ledger, [file])
            if report != previewed:
                raise StaleEditError("The FAQ has changed since the preview. This is what would happen now.")
            return record(ledger, ledger.save(), staff, "uploaded", file.source, report.counts)

    def withdraw(self, staff: str, source: str) -> int | None:
        """Removes a source as one change in the history."""
        with writing(self._engine) as connection:
            ledger = Ledger(connection)
            for key in [key for key, its in _source_by_id(ledger).items() if its == source]:
                ledger.put(key, State(None))
            return record(ledger, ledger.save(), staff, "removed", source)

    def _change(self, edit: Callable[[Ledger], Outcome], prepare: Prepare | None) -> Outcome:
        if prepare:
            # A rehearsal, because preparing is too slow to hold the write lock for.
            with writing(self._engine) as connection:
                rehearsal = connection.begin_nested()
                edit(Ledger(connection))
                entries = Ledger(connection).entries()
                rehearsal.rollback()
            prepare(entries)
        with writing(self._engine) as connection:
            return edit(Ledger(connection))


def _replace(ledger: Ledger, files: Sequence[FaqFile]) -> list[ImportReport]:
    titles = {key: stored.entry.questions[0] for key, stored in ledger.as_imported().items()}
    reports, overruled = merge_files(ledger, files)
    ledger.save()
    for key, merged in overruled.items():
        assert merged.staff_version
        title, staffs = titles[key], merged.staff_version
        if staffs.live and not merged.state.live and key in ledger.live:  # Another file has the id now.
            key = IdPool(ledger.as_imported()).claim(key)
            staffs = State(replace(staffs.live, entry=replace(staffs.live.entry, id=key)))
        undoing = {key: (staffs, ledger.state(key))}
        record(ledger, undoing, None, "overruled", title, f"It {merged.note}.", key)
    return reports


def _remove(ledger: Ledger, names: Sequence[str]) -> int:
    source_by_id = _source_by_id(ledger)
    doomed = {entry_id for name in names for entry_id in _ids_named(name, source_by_id)}
    removed = len(doomed & ledger.live.keys())
    for key in doomed:
        ledger.put(key, State(None))
    ledger.save()
    forget(ledger.connection, doomed, set(source_by_id.values()) - set(_source_by_id(ledger).values()))
    return removed


def _source_by_id(ledger: Ledger) -> dict[str, str]:
    return {key: stored.entry.source for key, stored in ledger.as_imported().items()}


def _revision(connection: Connection) -> str:
    return str(connection.execute(select(faq_revision.c.token)).scalar_one())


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
