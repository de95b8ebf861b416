"""Reviews as labels for a calibration. They are read from their conversations each time, and never copied."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Engine, func, select, update

from rejoinder.bot.conversations.tables import decisions
from rejoinder.bot.decision import Candidate, Transcript
from rejoinder.bot.reviews.cases import read_case
from rejoinder.bot.reviews.tables import reviews
from rejoinder.knowledge.database import writing

MOST_LABELS = 2000

# A pick from "did you mean", a follow-up prompt or the FAQ's own words is answered at any threshold.
_LABELS = select(reviews).join(decisions).where(reviews.c.verdict != "skipped", decisions.c.confidence < 1)


@dataclass(frozen=True, slots=True)
class ReviewLabel:
    decision_id: int
    transcript: Transcript  # With the earlier turns, on which the question may lean.
    expected: str | None
    offered: frozenset[str]
    best: Candidate | None  # The FAQ's best at the time.


class ReviewLabels:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def latest(self, since: float = 0.0) -> list[ReviewLabel]:
        """Of decisions made since then, oldest first."""
        query = _LABELS.where(decisions.c.created_at >= since).order_by(reviews.c.decision_id.desc())
        labels = []
        with self._engine.connect() as connection:
            for row in reversed(connection.execute(query.limit(MOST_LABELS)).all()):
                case = read_case(connection, row.decision_id)
                best = next(iter(case.candidates), None)
                labels.append(
                    ReviewLabel(row.decision_id, case.transcript, row.expected, frozenset(row.offered), best)
                )
        return labels

    def count_since(self, reviewed_at: float) -> int:
        query = select(func.count()).select_from(
            _LABELS.where(reviews.c.reviewed_at > reviewed_at).subquery()
        )
        with self._engine.connect() as connection:
            return connection.execute(query).scalar_one()

    def version(self) -> tuple[object, ...]:
        """Changes with every verdict, undo and erasure."""
        query = select(func.count(reviews.c.reviewed_at), func.max(reviews.c.reviewed_at))
        with self._engine.connect() as connection:
            return tuple(connection.execute(query).one())

    def reopen(self, decision_ids: Collection[int]) -> None:
        """They go to the next reviewers, ahead of any new draw."""
        if decision_ids:
            closed = update(reviews).where(reviews.c.decision_id.in_(decision_ids), ~reviews.c.open)
            with writing(self._engine) as connection:
                connection.execute(closed.values(open=True, dealt_at=0))
