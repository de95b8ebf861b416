"""Counts a period's figures in the database."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from sqlalchemy import Column, Connection, Engine, Executable, Index, bindparam, func, select

from rejoinder.bot.conversations.tables import conversations, decisions, handoff_history
from rejoinder.bot.reports.figures import Figures
from rejoinder.bot.reports.period import Period
from rejoinder.bot.reviews.tables import reviews
from rejoinder.bot.skills import smalltalk

# Counting from these alone spares reading each decision's candidates.
Index("ix_conversations_created_at", conversations.c.created_at)
Index("ix_decisions_kinds", *decisions.c["created_at", "action", "skill", "reason", "helpful"])


def _within(time: Column[float]) -> Any:
    return (time >= bindparam("start")) & (time < bindparam("end"))


_IS_ANSWER = decisions.c.action == "answer"
_STARTED = select(func.count().label("conversations")).where(_within(conversations.c.created_at))
_DECIDED = select(
    func.count().label("questions"),
    func.count().filter(_IS_ANSWER).label("answered"),
    func.count().filter(decisions.c.action == "clarify").label("clarified"),
    func.count().filter(decisions.c.action == "handoff").label("not_answered"),
    func.count().filter(_IS_ANSWER, decisions.c.helpful).label("helpful"),
    func.count().filter(_IS_ANSWER, decisions.c.helpful.is_(None)).label("not_contradicted"),
    func.count().filter(_IS_ANSWER, ~decisions.c.helpful).label("unhelpful"),
).where(_within(decisions.c.created_at), decisions.c.skill.is_distinct_from(smalltalk.NAME))
_HANDED_OFF = select(*handoff_history.c["opened_at", "reason", "first_reply_at", "ended_at"]).where(
    _within(handoff_history.c.opened_at)
)
_REVIEWED = (
    select(decisions.c.created_at, decisions.c.skill, reviews.c.verdict)
    .join_from(reviews, decisions)
    .where(_within(decisions.c.created_at), _IS_ANSWER, reviews.c.verdict.is_not(None))
)


def count(engine: Engine, period: Period) -> list[Figures]:
    """One for each day. A rating, a reply or a review counts on the day of what it is about."""
    midnights = period.midnights
    days = [Figures() for _ in period.days]
    with engine.connect() as connection:
        for day, (start, end) in zip(days, pairwise(midnights), strict=True):
            for query in (_STARTED, _DECIDED):
                day.counts.update(connection.execute(query, {"start": start, "end": end}).one()._asdict())
        for number, handoff in _by_day(connection, _HANDED_OFF, midnights):
            _add_handoff(days[number], *handoff)
        for number, (_, skill, verdict) in _by_day(connection, _REVIEWED, midnights):
            _add_review(days[number], skill, verdict)
    return days


def _by_day(
    connection: Connection, query: Executable, midnights: Sequence[float]
) -> Iterator[tuple[int, Sequence[Any]]]:
    """The query's first column is a time."""
    for row in connection.execute(query, {"start": midnights[0], "end": midnights[-1]}).all():
        yield bisect_right(midnights, row[0]) - 1, row


def _add_handoff(
    day: Figures, opened: float, reason: str, replied: float | None, ended: float | None
) -> None:
    day.counts["handoffs"] += 1
    day.reasons[reason] += 1
    if reason == "claimed":  # Staff stepped in unasked, so nobody waited.
        return
    if replied is None:
        day.counts["still_waiting" if ended is None else "ended_unanswered"] += 1
    else:
        day.counts["replied"] += 1
        day.waits.append(max(replied - opened, 0.0))


def _add_review(day: Figures, skill: str, verdict: str) -> None:
    if verdict == "skipped":
        day.counts["skipped"] += 1
        return
    day.counts.update(reviewed=1, wrong=verdict == "wrong")
    day.reviewed_by_skill[skill] += 1
    day.wrong_by_skill[skill] += verdict == "wrong"
