"""Deals decisions to reviewers, one at a time, and takes their verdicts."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Engine, func, insert, select, update

from rejoinder.bot.conversations.tables import decisions
from rejoinder.bot.reviews.cases import Case, read_case
from rejoinder.bot.reviews.drawing import RECENT_DAYS, draw
from rejoinder.bot.reviews.tables import reviews
from rejoinder.errors import RejoinderError
from rejoinder.knowledge.database import writing

Verdict = Literal["right", "wrong", "labelled", "skipped"]
"""Only an answer is right or wrong. The other decisions are just labelled with an entry."""

HOLD_SECONDS = 30 * 60


class NotYoursError(RejoinderError):
    """Go on to the next."""


@dataclass(frozen=True, slots=True)
class Progress:
    """The counts are of all staff, over the recent days."""

    reviewed: int
    skipped: int
    undoable: int | None  # This reviewer's last.


class Dealer:
    def __init__(
        self, engine: Engine, random: Random | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self._engine = engine
        self._random = random or Random()
        self._clock = clock

    def deal(self, reviewer: str) -> Case | None:
        """The same one until it has a verdict. One that was walked away from goes to the next reviewer.

        Back in the pool it would be a skip that nobody counts, and the hard ones would drop out.
        """
        now = self._clock()
        waiting = select(reviews.c.decision_id).where(reviews.c.open).order_by(reviews.c.dealt_at.desc())
        hand = {"reviewer": reviewer, "dealt_at": now}
        with writing(self._engine) as connection:
            dealt = connection.scalar(waiting.where(reviews.c.reviewer == reviewer)) or connection.scalar(
                waiting.where(reviews.c.dealt_at <= now - HOLD_SECONDS)
            )
            if dealt:
                connection.execute(update(reviews).filter_by(decision_id=dealt).values(hand))
            elif dealt := draw(connection, now, self._random):
                conversation = select(decisions.c.conversation_id).filter_by(id=dealt).scalar_subquery()
                row = {"decision_id": dealt, "conversation_id": conversation, "open": True}
                connection.execute(insert(reviews).values(row | hand))
            return read_case(connection, dealt) if dealt else None

    def held(self, reviewer: str, decision_id: int) -> Case:
        with self._engine.connect() as connection:
            _check(connection, _theirs(reviewer, decision_id) & reviews.c.open)
            return read_case(connection, decision_id)

    def judge(
        self,
        reviewer: str,
        decision_id: int,
        verdict: Verdict,
        expected: str | None = None,
        offered: Sequence[str] = (),
    ) -> None:
        self._change(
            _theirs(reviewer, decision_id) & reviews.c.open,
            open=False,
            verdict=verdict,
            expected=expected,
            offered=list(offered),
            reviewed_at=self._clock(),
        )

    def undo(self, reviewer: str, decision_id: int) -> None:
        """Deals it to them again, ahead of the one that they hold."""
        self._change(
            _theirs(reviewer, decision_id) & ~reviews.c.open,
            open=True,
            verdict=None,
            expected=None,
            reviewed_at=None,
            dealt_at=self._clock(),
        )

    def progress(self, reviewer: str) -> Progress:
        is_skip = reviews.c.verdict == "skipped"
        counts = select(func.count().filter(~is_skip), func.count().filter(is_skip)).where(
            reviews.c.reviewed_at >= self._clock() - RECENT_DAYS * 24 * 3600
        )
        theirs = select(reviews.c.decision_id).filter_by(open=False, reviewer=reviewer)
        with self._engine.connect() as connection:
            reviewed, skipped = connection.execute(counts).one()
            last = connection.scalar(theirs.order_by(reviews.c.reviewed_at.desc()).limit(1))
        return Progress(reviewed, skipped, last)

    def _change(self, which: ColumnElement[bool], **values: object) -> None:
        with writing(self._engine) as connection:
            _check(connection, which)
            connection.execute(update(reviews).where(which).values(values))


def _theirs(reviewer: str, decision_id: int) -> ColumnElement[bool]:
    return (reviews.c.decision_id == decision_id) & (reviews.c.reviewer == reviewer)


def _check(connection: Connection, which: ColumnElement[bool]) -> None:
    if connection.scalar(select(reviews.c.decision_id).where(which)) is None:
        raise NotYoursError(
            "Nothing was saved: that one was dealt with already, went to another reviewer, or was erased."
        )
