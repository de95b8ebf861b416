"""The stored entries, to look up and search. It follows the database, not the index, which may lag."""

from dataclasses import dataclass

from rejoinder.knowledge.records import FaqEntry
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.words import wording

_MOST_TERMS = 12


@dataclass(frozen=True, slots=True)
class _Edition:
    revision: str
    by_id: dict[str, FaqEntry]
    texts: list[tuple[str, FaqEntry]]


class Catalogue:
    def __init__(self, store: FaqStore) -> None:
        self._store = store
        self._edition = _Edition("", {}, [])

    def by_id(self) -> dict[str, FaqEntry]:
        return self._current().by_id

    def search(self, query: str) -> list[FaqEntry]:
        """Those that hold every word, newest first, and before all those whose title does."""
        terms = wording(query).split()[:_MOST_TERMS]
        found = [entry for text, entry in self._current().texts if all(term in text for term in terms)]
        if terms:
            found.sort(key=lambda entry: not all(map(entry.questions[0].casefold().__contains__, terms)))
        return found

    def _current(self) -> _Edition:
        if self._edition.revision != self._store.revision():
            revision, entries = self._store.snapshot()
            texts = [(wording(" ".join((*each.questions, each.answer, each.id))), each) for each in entries]
            self._edition = _Edition(revision, {entry.id: entry for entry in entries}, texts[::-1])
        return self._edition
