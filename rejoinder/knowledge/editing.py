"""Staff's changes to single entries. Each is checked, recorded, and gives its number in the history."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Engine

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER
from rejoinder.knowledge.errors import EditError, StaleEditError, TakenWordingError
from rejoinder.knowledge.history import Action, record
from rejoinder.knowledge.ids import IdPool, StoredEntry, slug
from rejoinder.knowledge.importers import limits
from rejoinder.knowledge.importers.answers import clean_answer
from rejoinder.knowledge.importers.links import clean_link
from rejoinder.knowledge.importers.text import one_line, quoted, tidy
from rejoinder.knowledge.ledger import Ledger, State, content
from rejoinder.knowledge.records import CONSOLE, FaqEntry

_NOTHING = FaqEntry("", (), "", source=CONSOLE)


def version_of(entry: FaqEntry) -> str:
    """A form carries this, so that saving it cannot overwrite what its author never saw."""
    return hashlib.sha256(json.dumps(content(entry)).encode()).hexdigest()[:16]


class FaqEditor:
    def __init__(self, engine: Engine, wording: Callable[[str], str]) -> None:
        """`wording` is equal for two phrasings that the bot cannot tell apart."""
        self._engine = engine
        self._wording = wording

    def create(self, staff: str, questions: Iterable[str], answer: str, link: str = "") -> int | None:
        with self._ledger() as ledger:
            entry = self._checked(ledger, _NOTHING, questions, answer, link)
            entry = replace(entry, id=IdPool(ledger.as_imported()).claim(slug(entry.questions[0])))
            ledger.put(entry.id, State(StoredEntry(entry, None)))
            return record(ledger, ledger.save(), staff, "created", entry.questions[0], entry.answer, entry.id)

    def edit(
        self, staff: str, entry_id: str, version: str, questions: Iterable[str], answer: str, link: str = ""
    ) -> int | None:
        """None where it changes nothing."""
        with self._ledger() as ledger:
            old = _current(ledger, entry_id, version)
            new = self._checked(ledger, old, questions, answer, link)
            return _store(ledger, staff, "edited", old, new, _summary(old, new))

    def add_phrasing(self, staff: str, entry_id: str, question: str) -> int | None:
        """A customer's wording, which is marked as taught."""
        with self._ledger() as ledger:
            old, question = _current(ledger, entry_id), one_line(question)
            if not self._wording(question):
                raise EditError("Write the question.")
            if self._wording(question) in map(self._wording, old.questions):
                raise TakenWordingError(f"{quoted(old.questions[0])} already has that wording.", old.id)
            new = self._checked(ledger, old, (*old.questions, question), old.answer, old.link or "")
            return _store(
                ledger, staff, "phrased", old, replace(new, taught=(*old.taught, question)), question
            )

    def delete(self, staff: str, entry_id: str, version: str) -> int | None:
        with self._ledger() as ledger:
            return _store(ledger, staff, "deleted", _current(ledger, entry_id, version), None, "")

    @contextmanager
    def _ledger(self) -> Iterator[Ledger]:
        with writing(self._engine) as connection:
            yield Ledger(connection)

    def _checked(
        self, ledger: Ledger, old: FaqEntry, questions: Iterable[str], answer: str, link: str
    ) -> FaqEntry:
        """What the entry already holds is not questioned: its file may allow more than a form does."""
        typed = dict.fromkeys(map(one_line, questions))
        known = {self._wording(each) for each in old.questions if each in typed} | {""}
        added = {}
        for question in [each for each in typed if each not in old.questions]:
            _check_text("question", question, limits.MAX_QUESTION_LENGTH)
            if (key := self._wording(question)) in known or key in added:
                del typed[question]
            else:
                added[key] = question
        if tidy(answer) == old.answer:
            answer = old.answer
        else:
            _check_text("answer", answer, limits.MAX_ANSWER_LENGTH, old.answer)
            answer = clean_answer(answer)
        if not typed or not answer:
            raise EditError("Write the answer." if typed else "Write the question.")
        for other in ledger.entries() if added and not old.context_only else ():
            if other.id != old.id and not other.context_only:
                for key in added.keys() & map(self._wording, other.questions):
                    message = f"{quoted(added[key])} already belongs to {quoted(other.questions[0])}."
                    raise TakenWordingError(message, other.id)
        return replace(old, questions=tuple(typed), answer=answer, link=_checked_link(tidy(link)))


def _check_text(field: str, text: str, limit: int, before: str = "") -> None:
    if len(text) > limit:
        raise EditError(f"The {field} has {len(text):,} characters; the limit is {limit:,}.")
    text = tidy(text)
    for found in PLACEHOLDER.finditer(text.lower()):
        is_link = text[found.end() :].startswith(("(http", "(mailto:", "(tel:", "(/"))
        if not is_link and found[0] not in before.lower():
            raise EditError(
                f"The {field} still holds {found[0]}, where a personal detail was. Reword it for anyone."
            )


def _checked_link(link: str) -> str | None:
    _check_text("link", link, limits.MAX_LINK_LENGTH)
    cleaned = clean_link(link) if link else None
    if link and cleaned is None:
        raise EditError(f"The link {quoted(link)} is not an http(s), mailto or relative address.")
    return cleaned


def _current(ledger: Ledger, entry_id: str, version: str | None = None) -> FaqEntry:
    stored = ledger.live.get(entry_id)
    if stored is None:
        raise StaleEditError("That entry has been deleted, so nothing was saved.")
    if version is not None and version != version_of(stored.entry):
        raise StaleEditError("This entry has changed since you opened it, so nothing was saved.")
    return stored.entry


def _store(
    ledger: Ledger, staff: str, action: Action, old: FaqEntry, new: FaqEntry | None, detail: str
) -> int | None:
    stored = ledger.live[old.id]
    original = None if old.source == CONSOLE else ledger.originals.get(old.id, stored)
    ledger.put(old.id, State(replace(stored, entry=new) if new else None, original))
    return record(ledger, ledger.save(), staff, action, old.questions[0], detail, old.id)


def _summary(old: FaqEntry, new: FaqEntry) -> str:
    lines = [f"+ {each}" for each in new.questions if each not in old.questions]
    lines += [f"- {each}" for each in old.questions if each not in new.questions]
    lines += [f"Answer: {new.answer}"] * (new.answer != old.answer)
    lines += [f"Link: {new.link or 'none'}"] * (new.link != old.link)
    return "\n".join(lines)
