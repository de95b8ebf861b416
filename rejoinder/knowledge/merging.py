"""Joins a new version of a file with what staff did to its entries since the last one.

Whatever only one side changed stands. Where both changed the same thing the file wins, as the later word.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rejoinder.knowledge.ids import StoredEntry, assign_ids
from rejoinder.knowledge.ledger import Ledger, State, content
from rejoinder.knowledge.records import CONSOLE, FaqEntry, FaqFile, FollowUp, ImportReport


@dataclass(frozen=True, slots=True)
class Merged:
    state: State
    note: str = ""  # What became of staff's work, if there was any.
    staff_version: State | None = None  # Where the file overruled them: the state had they won.


def merge_files(ledger: Ledger, files: Sequence[FaqFile]) -> tuple[list[ImportReport], dict[str, Merged]]:
    """A report for each file, and the entries in which staff were overruled."""
    old = dict(ledger.live)
    for file in files:
        _adopt(ledger, file)
    before: dict[str, list[StoredEntry]] = {file.source: [] for file in files}
    others = []
    for key, stored in ledger.as_imported().items():
        if stored.entry.source in before:
            before[stored.entry.source].append(stored)
        else:
            others.append(key)
    arriving = [_renamed(*pair) for pair in zip(files, assign_ids(files, before, others), strict=True)]
    # Entries leave before any arrive, since an id may pass from one file to another.
    outcomes = [
        {key: _put(ledger, key, None) for each in before[file.source] if (key := each.entry.id) not in new}
        for file, new in zip(files, arriving, strict=True)
    ]
    for merged, new in zip(outcomes, arriving, strict=True):
        merged |= {key: _put(ledger, key, stored) for key, stored in new.items()}
    ledger.unlink()
    reports = [_report(*each, old, ledger) for each in zip(files, arriving, outcomes, strict=True)]
    return reports, {key: each for merged in outcomes for key, each in merged.items() if each.staff_version}


def _adopt(ledger: Ledger, file: FaqFile) -> None:
    """An export that comes back as a file takes over the entries that staff wrote, and makes no copies."""
    for entry in file.entries:
        stored = ledger.live.get(entry.id)
        if not stored or stored.entry.source != CONSOLE or entry.id in file.generated_ids:
            continue
        shared = tuple(question for question in stored.entry.questions if question in entry.questions)
        if shared or stored.entry.answer == entry.answer:
            live = replace(stored.entry, source=file.source)
            base = replace(live, questions=shared or live.questions, answer="", link=None)
            ledger.put(entry.id, State(StoredEntry(live, entry.id), StoredEntry(base, entry.id)))


def _renamed(file: FaqFile, ids: Mapping[str, str]) -> dict[str, StoredEntry]:
    renamed = {}
    for entry in file.entries:
        follow_ups = tuple(FollowUp(f.text, ids[f.entry_id]) for f in entry.follow_ups if f.entry_id in ids)
        in_store = replace(entry, id=ids[entry.id], follow_ups=follow_ups, source=file.source)
        renamed[in_store.id] = StoredEntry(in_store, None if entry.id in file.generated_ids else entry.id)
    return renamed


def _put(ledger: Ledger, key: str, arriving: StoredEntry | None) -> Merged:
    merged = _merged(ledger.state(key), arriving)
    ledger.put(key, merged.state)
    return merged


def _merged(state: State, arriving: StoredEntry | None) -> Merged:
    live, original = state
    if original is None:
        return Merged(State(arriving))
    if live is None:
        if arriving is None:
            return Merged(State(None))
        if (arriving.entry.answer, arriving.entry.link) == (original.entry.answer, original.entry.link):
            return Merged(State(None, arriving), "stays deleted")
        return Merged(State(arriving), "is back, because the file changed its answer", State(None, arriving))
    if arriving is None:
        rescued = replace(live.entry, source=CONSOLE, follow_ups=(), context_only=False)
        return Merged(State(None), "is removed, with staff's changes", State(StoredEntry(rescued, None)))

    def state_of(entry: FaqEntry) -> State:
        return State(replace(arriving, entry=entry), arriving)

    joined = _joined(original.entry, live.entry, arriving.entry)
    if_staff_won = _joined(original.entry, arriving.entry, live.entry)
    if (joined.answer, joined.link) != (if_staff_won.answer, if_staff_won.link):
        staffs = replace(joined, answer=if_staff_won.answer, link=if_staff_won.link)
        field = "link" if joined.answer == staffs.answer else "answer"
        return Merged(state_of(joined), f"has the file's new {field} in place of staff's", state_of(staffs))
    names = ("phrasings", "answer", "link")
    kept = [n for n, a, b in zip(names, content(joined), content(arriving.entry), strict=True) if a != b]
    return Merged(state_of(joined), f"keeps staff's {' and '.join(kept)}" if kept else "")


def _joined(base: FaqEntry, earlier: FaqEntry, later: FaqEntry) -> FaqEntry:
    """Phrasings that either side added stay, and those that either removed go."""
    was, first, second = set(base.questions), earlier.questions, later.questions
    removed = was.difference(first) | was.difference(second)
    title = earlier.questions[:1] if later.questions[:1] == base.questions[:1] else later.questions[:1]
    order = (*first, *second) if second == base.questions else (*title, *second, *first)
    questions = tuple(each for each in dict.fromkeys(order) if each not in removed) or second
    taught = (*earlier.taught, *later.taught)
    if questions[0] in taught and questions[0] not in (first[0], second[0]):
        # Customers see the title, and nobody approved this wording as one.
        approved = next((each for each in questions if each not in taught), second[0])
        questions = tuple(dict.fromkeys((approved, *questions)))
    return replace(
        later,
        questions=questions,
        answer=earlier.answer if later.answer == base.answer else later.answer,
        link=earlier.link if later.link == base.link else later.link,
        taught=taught,
    )


def _report(
    file: FaqFile,
    arriving: Mapping[str, StoredEntry],
    merged: Mapping[str, Merged],
    before: Mapping[str, StoredEntry],
    ledger: Ledger,
) -> ImportReport:
    old = {k: before[k].entry for k in merged if k in before and before[k].entry.source == file.source}
    new = {key: ledger.live[key].entry for key in arriving if key in ledger.live}
    old |= {
        key: replace(before[key].entry, source=file.source)
        for key in new
        if key in before and before[key].entry.source == CONSOLE
    }
    as_written = {qualified: written for written, qualified in file.qualified}
    given = [(as_written.get(s.id_in_file, s.id_in_file), key) for key, s in arriving.items() if s.id_in_file]
    return ImportReport(
        source=file.source,
        added=tuple(key for key in new if key not in old),
        changed=tuple(key for key in new if key in old and new[key] != old[key]),
        unchanged=tuple(key for key in new if new[key] == old.get(key)),
        removed=tuple(key for key in old if key not in new),
        skipped=file.skipped,
        qualified=tuple((written, key) for written, key in given if written != key),
        kept=tuple((key, each.note) for key, each in merged.items() if each.note and not each.staff_version),
        overruled=tuple((key, each.note) for key, each in merged.items() if each.staff_version),
    )
