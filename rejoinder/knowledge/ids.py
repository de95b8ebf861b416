"""Gives entries ids that are readable, unique across sources and stable across imports."""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path, PurePath

from rejoinder.knowledge.records import FaqEntry, FaqFile

SLUG_LENGTH = 60

# How an entry without an id is recognised in a later version of its file, surest sign first.
_SIGNS: tuple[Callable[[FaqEntry], Iterable[Hashable]], ...] = (
    lambda entry: [(question, entry.answer, entry.link) for question in entry.questions],
    lambda entry: [frozenset(entry.questions)],
    lambda entry: entry.questions,
    lambda entry: [(entry.answer, entry.link)],
)


@dataclass(frozen=True, slots=True)
class StoredEntry:
    entry: FaqEntry
    id_in_file: str | None


class IdPool:
    """Hands out each id once, numbering the repeats."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._last_number: dict[str, int] = {}

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._taken

    def claim(self, wanted: str) -> str:
        candidate = wanted
        while candidate in self._taken:
            self._last_number[wanted] = self._last_number.get(wanted, 1) + 1
            candidate = f"{wanted}-{self._last_number[wanted]}"
        self._taken.add(candidate)
        return candidate


def slug(text: str) -> str:
    """The first words of `text` in lower case, joined by hyphens. Any script will do."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", text[: 4 * SLUG_LENGTH]).lower())
    words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text).split()
    joined = "-".join(words)
    if len(joined) > SLUG_LENGTH:
        joined = joined[: SLUG_LENGTH + 1].rsplit("-", 1)[0][:SLUG_LENGTH]
    return joined or "entry"


def qualified(wanted: str, source: str) -> str:
    """The id to use where another source has the wanted one."""
    return f"{slug(PurePath(source).stem)}:{wanted}"


def sources_called(name: str, sources: Set[str]) -> list[str]:
    """The source at that path, or else all with that file name."""
    by_path = sources & {name, str(Path(name).resolve())}
    return sorted(by_path or (source for source in sources if Path(source).name == name))


def assign_ids(
    files: Sequence[FaqFile], stored: Mapping[str, Sequence[StoredEntry]], others: Iterable[str]
) -> list[dict[str, str]]:
    """For each file, the store's id for each of its ids. `others` belong to sources not being imported."""
    assigned = [_surviving_ids(file, stored[file.source]) for file in files]
    pool = IdPool([*others, *(kept for ids in assigned for kept in ids.values())])
    new = [
        (file, ids, entry.id)
        for file, ids in zip(files, assigned, strict=True)
        for entry in file.entries
        if entry.id not in ids
    ]
    # Ids that people chose go first, so that a made-up one never displaces them.
    for file, ids, entry_id in new:
        if entry_id not in file.generated_ids and entry_id not in pool:
            ids[entry_id] = pool.claim(entry_id)
    for file, ids, entry_id in new:
        if entry_id in file.generated_ids:
            ids[entry_id] = pool.claim(entry_id)
        elif entry_id not in ids:
            ids[entry_id] = pool.claim(qualified(entry_id, file.source))
    return assigned


def _surviving_ids(file: FaqFile, stored: Sequence[StoredEntry]) -> dict[str, str]:
    by_id_in_file = {old.id_in_file: old.entry.id for old in stored}
    given = [entry.id for entry in file.entries if entry.id not in file.generated_ids]
    ids = {entry_id: by_id_in_file[entry_id] for entry_id in given if entry_id in by_id_in_file}
    spoken_for = {*ids.values(), *given}
    unnamed = [entry for entry in file.entries if entry.id in file.generated_ids]
    for signs in _SIGNS:
        earlier: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        for old in stored:
            if old.entry.id not in spoken_for:
                for sign in signs(old.entry):
                    earlier[sign].append(old.entry.id)
        for entry in unnamed:
            for sign in signs(entry):
                while entry.id not in ids and earlier.get(sign):
                    if (candidate := earlier[sign].popleft()) not in spoken_for:
                        ids[entry.id] = candidate
                        spoken_for.add(candidate)
    return ids
