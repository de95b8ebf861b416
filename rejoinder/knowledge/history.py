"""Who changed the FAQ and when, with what is needed to undo it."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.errors import EditError, StaleEditError
from rejoinder.knowledge.importers.text import quoted
from rejoinder.knowledge.ledger import Differences, Ledger, State, packed, unpacked
from rejoinder.knowledge.tables import faq_change_parts, faq_changes

MOST_CHANGES = 5_000

Action = Literal["created", "phrased", "edited", "deleted", "uploaded", "removed", "overruled"]
_OF_A_SOURCE = ("uploaded", "removed")


@dataclass(frozen=True, slots=True)
class Change:
    number: int
    action: Action
    subject: str  # An entry's title, or a source.
    detail: str
    entry_id: str | None
    staff: str | None  # None for the command line.
    made_at: float
    undone_by: str | None
    undone_at: float | None

    @property
    def is_of_a_source(self) -> bool:
        return self.action in _OF_A_SOURCE


class History:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def latest(self, limit: int, offset: int = 0, **equal: object) -> list[Change]:
        """Newest first. `equal` narrows them by any of a change's fields."""
        newest = select(faq_changes).filter_by(**equal).order_by(faq_changes.c.number.desc())
        with self._engine.connect() as connection:
            return [Change(*row) for row in connection.execute(newest.limit(limit).offset(offset))]

    def undo(self, number: int, staff: str) -> None:
        """The text that the change brought is forgotten too: it may have been a customer's details."""
        with writing(self._engine) as connection:
            change = connection.execute(select(faq_changes).filter_by(number=number)).first()
            if change is None:
                raise EditError("That change is no longer in the history.")
            if change.undone_by:
                raise EditError(f"{change.undone_by} has already undone that.")
            ledger = Ledger(connection)
            taken = set(ledger.positions.values())
            for part in connection.execute(select(faq_change_parts).filter_by(change=number)).all():
                now, after = ledger.state(part.entry_id), _state(part.after)
                if now != after:
                    raise StaleEditError(
                        f"Cannot undo that, because {_named(now, after)} has changed since. "
                        "Undo the later change first, or edit the entry."
                    )
                ledger.put(part.entry_id, _state(part.before))
                if part.position and part.position not in taken:  # The order is part of a calibration.
                    ledger.positions.setdefault(part.entry_id, part.position)
            if dangling := ledger.dangling():
                raise StaleEditError(
                    f"Cannot undo that, because a follow-up of {_named(State(dangling[0]))} would lead to an "
                    "entry that is gone. Undo the later change first."
                )
            ledger.save()
            connection.execute(delete(faq_change_parts).filter_by(change=number))
            blank = {"subject": "", "entry_id": None} if change.action == "created" else {}
            undone = update(faq_changes).values(undone_by=staff, undone_at=time.time(), detail="", **blank)
            connection.execute(undone.filter_by(number=number))


def record(
    ledger: Ledger,
    differences: Differences,
    staff: str | None,
    action: Action,
    subject: str,
    detail: str = "",
    entry_id: str | None = None,
) -> int | None:
    """The change's number. None where nothing changed."""
    if not differences:
        return None
    connection = ledger.connection
    change = insert(faq_changes).values(
        action=action, subject=subject, detail=detail, entry_id=entry_id, staff=staff, made_at=time.time()
    )
    number: int = connection.execute(change.returning(faq_changes.c.number)).scalar_one()
    parts = [
        {"entry_id": key, "position": ledger.positions.get(key), "before": _json(old), "after": _json(new)}
        for key, (old, new) in differences.items()
    ]
    connection.execute(insert(faq_change_parts).values(change=number), parts)
    connection.execute(delete(faq_changes).where(faq_changes.c.number <= number - MOST_CHANGES))
    return number


def forget(connection: Connection, entry_ids: Collection[str], sources: Collection[str]) -> None:
    """Leaves nothing of these in the history. What an upload did to other entries can still be undone."""
    of_a_source = faq_changes.c.action.in_(_OF_A_SOURCE)
    connection.execute(delete(faq_changes).where(of_a_source, faq_changes.c.subject.in_(sources)))
    if targets := [{"target": entry_id} for entry_id in entry_ids]:
        for table in (faq_changes, faq_change_parts):
            connection.execute(delete(table).where(table.c.entry_id == bindparam("target")), targets)
    is_empty = faq_changes.c.number.not_in(select(faq_change_parts.c.change))
    connection.execute(delete(faq_changes).where(is_empty, faq_changes.c.undone_by.is_(None)))


def _named(*states: State) -> str:
    titles = (quoted(stored.entry.questions[0]) for state in states for stored in state if stored)
    return next(titles, "the entry")


def _json(state: State) -> list[Any]:
    return [stored and packed(stored) for stored in state]


def _state(pair: list[Any]) -> State:
    return State(*(values and unpacked(values) for values in pair))
