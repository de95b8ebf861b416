"""One conversation's rows, inside a transaction that the caller owns."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from rejoinder.bot.conversations.errors import UnknownConversationError
from rejoinder.bot.conversations.records import Author, ChatMessage, Link, Status
from rejoinder.bot.conversations.tables import conversations, handoffs, messages
from rejoinder.bot.decision import Candidate
from rejoinder.bot.decision_json import as_json


class ConversationRows:
    def __init__(self, connection: Connection, conversation_id: str, *, lock: bool = True) -> None:
        """Writers lock the conversation's row, which orders them on databases that have several."""
        query = select(conversations.c.status).where(conversations.c.id == conversation_id)
        status = connection.scalar(query.with_for_update() if lock else query)
        if status is None:
            raise UnknownConversationError
        self.status: Status = status
        self._connection = connection
        self._id = conversation_id
        self._own_messages = messages.c.conversation_id == conversation_id

    def read(self, *conditions: ColumnElement[bool]) -> tuple[ChatMessage, ...]:
        query = select(messages).where(self._own_messages, *conditions).order_by(messages.c.seq)
        return tuple(
            ChatMessage(
                row.seq, row.author, row.text, tuple(row.choices), tuple(Link(**link) for link in row.sources)
            )
            for row in self._connection.execute(query)
        )

    def append(
        self,
        author: Author,
        text: str,
        now: float,
        *,
        choices: Sequence[str] = (),
        sources: Sequence[Link] = (),
        client_id: str | None = None,
        reply_to: int | None = None,
        pending: bool = False,
    ) -> int:
        """Returns the new message's seq."""
        seq: int = (
            self._connection.scalar(select(func.max(messages.c.seq)).where(self._own_messages)) or 0
        ) + 1
        self._connection.execute(
            insert(messages),
            {
                "conversation_id": self._id,
                "seq": seq,
                "author": author,
                "text": text,
                "choices": _jsonable(choices),
                "sources": _jsonable(sources),
                "client_id": client_id,
                "reply_to": reply_to,
                "pending": pending,
                "created_at": now,
            },
        )
        return seq

    def clear_pending(self, *conditions: ColumnElement[bool]) -> bool:
        """False if the bot owed no reply to any of these messages."""
        owed = update(messages).where(self._own_messages, messages.c.pending, *conditions)
        return self._connection.execute(owed.values(pending=False)).rowcount > 0

    def enqueue(self, reason: str, question: str, suggestions: Sequence[Candidate], now: float) -> None:
        self._connection.execute(
            insert(handoffs),
            {
                "conversation_id": self._id,
                "reason": reason,
                "question": question,
                "suggestions": _jsonable(suggestions),
                "created_at": now,
            },
        )
        self.set_status("waiting")

    def set_status(self, status: Status) -> None:
        if status in ("bot", "resolved"):
            self._connection.execute(delete(handoffs).where(handoffs.c.conversation_id == self._id))
        self._connection.execute(
            update(conversations).where(conversations.c.id == self._id).values(status=status)
        )
        self.status = status

    def erase(self) -> None:
        self._connection.execute(delete(conversations).where(conversations.c.id == self._id))


def _jsonable(records: Sequence[object]) -> Any:
    return json.loads(as_json(tuple(records)))
