"""The staff's side of a conversation. Every call blocks and is one transaction."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, func, select

from rejoinder.bot.conversations.errors import StatusConflictError
from rejoinder.bot.conversations.records import ChatMessage, Excerpt, Handoff, QueuePage, Status
from rejoinder.bot.conversations.rows import ConversationRows
from rejoinder.bot.conversations.tables import conversations, handoffs, messages
from rejoinder.bot.decision import Candidate
from rejoinder.knowledge.database import writing

_SUGGESTIONS = TypeAdapter(tuple[Candidate, ...])


class HandoffQueue:
    def __init__(self, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self._engine = engine
        self._clock = clock

    def page(self, *, status: Status | None = None, offset: int = 0, limit: int | None = None) -> QueuePage:
        """Conversations that wait for a person or are with one, oldest first."""
        query = select(handoffs, conversations.c.status).join(conversations)
        if status is not None:
            query = query.where(conversations.c.status == status)
        oldest_first = query.order_by(handoffs.c.created_at, handoffs.c.conversation_id)
        with self._engine.connect() as connection:
            total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
            rows = connection.execute(oldest_first.offset(offset).limit(limit)).all()
        items = tuple(
            Handoff(
                id=row.conversation_id,
                status=row.status,
                reason=row.reason,
                question=row.question,
                suggestions=_SUGGESTIONS.validate_python(row.suggestions),
                since=datetime.fromtimestamp(row.created_at, UTC),
            )
            for row in rows
        )
        return QueuePage(total, items)

    def claim(self, conversation_id: str) -> Status:
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, conversation_id)
            if rows.status == "human":
                raise StatusConflictError("This conversation is already claimed.")
            self._take_over(connection, conversation_id, rows)
            return rows.status

    def reply(self, conversation_id: str, text: str) -> Excerpt:
        """Claims the conversation if nobody has."""
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, conversation_id)
            if rows.status != "human":
                self._take_over(connection, conversation_id, rows)
            seq = rows.append("staff", text, self._clock())
            return Excerpt(rows.status, (ChatMessage(seq, "staff", text),))

    def release(self, conversation_id: str) -> Status:
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, conversation_id)
            if rows.status == "resolved":
                raise StatusConflictError("This conversation is resolved, so there is nothing to release.")
            rows.set_status("bot")
            return rows.status

    def resolve(self, conversation_id: str) -> Status:
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, conversation_id)
            rows.set_status("resolved")
            return rows.status

    def _take_over(self, connection: Connection, conversation_id: str, rows: ConversationRows) -> None:
        if rows.status != "waiting":
            # The bot never handed it off, but staff must still find it in the queue.
            last_question = connection.scalar(
                select(messages.c.text)
                .where(messages.c.conversation_id == conversation_id, messages.c.author == "customer")
                .order_by(messages.c.seq.desc())
                .limit(1)
            )
            rows.enqueue("claimed", last_question or "", (), self._clock())
        # This is what silences an answer that is already being computed.
        rows.clear_pending()
        rows.set_status("human")
