"""Keeps a member of staff from acting on a conversation that has moved on since they looked.

Call these on the write thread, so that no message comes between the check and the write.
"""

from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, Row, select

from rejoinder.bot.conversations.desk import Desk
from rejoinder.bot.conversations.errors import StatusConflictError
from rejoinder.bot.conversations.tables import messages


def reply(desk: Desk, conversation_id: str, text: str, staff: str, client_id: str, seen: int) -> None:
    """`seen` is the last seq in view when the reply was begun."""
    by_colleague = (messages.c.author == "staff") & messages.c.staff_name.is_distinct_from(staff)
    if unseen := _last_unseen(desk, conversation_id, seen, by_colleague):
        name = unseen.staff_name or "Someone using the API"
        raise StatusConflictError(f"{name} replied while you were writing. Read that first.")
    desk.queue.reply(conversation_id, text, staff, client_id)


def let_go(
    desk: Desk, end: Callable[[str, str], object], conversation_id: str, staff: str, seen: int
) -> None:
    """`end` releases or resolves, after which nobody would answer a message written to staff."""
    if _last_unseen(desk, conversation_id, seen, messages.c.author == "customer"):
        raise StatusConflictError("The customer has just written again. Read that first.")
    end(conversation_id, staff)


def _last_unseen(desk: Desk, conversation_id: str, seen: int, by: ColumnElement[bool]) -> Row[Any] | None:
    unseen = select(messages).where(messages.c.conversation_id == conversation_id, messages.c.seq > seen, by)
    with desk.engine.connect() as connection:
        return connection.execute(unseen.order_by(messages.c.seq.desc()).limit(1)).first()
