"""What a member of staff should be alerted to."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Engine, exists, func, select

from rejoinder.bot.conversations.tables import conversations, messages, notes
from rejoinder.bot.inbox.lists import WAITING


@dataclass(frozen=True, slots=True)
class Alert:
    kind: Literal["handoff", "message", "transfer"]
    conversation: str


class Lookout:
    """Compares each look with the one before, so the first gives no alerts."""

    def __init__(self, engine: Engine, staff: str) -> None:
        self.waiting: set[str] = set()
        self._engine = engine
        self._heard: dict[str, int] | None = None  # The customer's last seq in each of the member's own.
        last_heard = select(func.coalesce(func.max(messages.c.seq), 0)).where(
            messages.c.conversation_id == conversations.c.id, messages.c.author == "customer"
        )
        # A transfer leaves a note, and a claim of one's own does not.
        given = exists().where(
            notes.c.conversation_id == conversations.c.id,
            notes.c.created_at == conversations.c.updated_at,
            notes.c.staff_name != staff,
        )
        self._mine = select(conversations.c.id, last_heard.scalar_subquery(), given).where(
            conversations.c.owner == staff
        )

    def look(self) -> list[Alert]:
        with self._engine.connect() as connection:
            waiting = set(connection.scalars(select(conversations.c.id).where(WAITING)))
            mine = connection.execute(self._mine).all()
        alerts = []
        if self._heard is not None:
            alerts = [Alert("handoff", each) for each in sorted(waiting - self.waiting)]
            for conversation, seq, is_given in mine:
                if is_given and conversation not in self._heard:
                    alerts.append(Alert("transfer", conversation))
                elif seq > self._heard.get(conversation, seq):
                    alerts.append(Alert("message", conversation))
        self.waiting, self._heard = waiting, {conversation: seq for conversation, seq, _ in mine}
        return alerts
