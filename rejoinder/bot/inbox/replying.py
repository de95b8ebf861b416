"""Keeps a member of staff from answering what a colleague has answered meanwhile."""

from sqlalchemy import select

from rejoinder.bot.conversations.desk import Desk
from rejoinder.bot.conversations.errors import StatusConflictError
from rejoinder.bot.conversations.tables import messages


def reply(desk: Desk, conversation_id: str, text: str, staff: str, client_id: str, seen: int) -> None:
    """`seen` is the last seq in view when the reply was begun.

    Call it on the write thread, so that no other reply comes between the check and the write.
    """
    unseen = select(messages.c.staff_name).where(
        messages.c.conversation_id == conversation_id,
        messages.c.seq > seen,
        messages.c.author == "staff",
        messages.c.staff_name.is_distinct_from(staff),
    )
    with desk.engine.connect() as connection:
        if colleague := connection.execute(unseen.order_by(messages.c.seq.desc()).limit(1)).first():
            name = colleague.staff_name or "Someone using the API"
            raise StatusConflictError(f"{name} replied while you were writing. Read that first.")
    desk.queue.reply(conversation_id, text, staff, client_id)
