"""The customer's and the bot's side of a conversation. Every call blocks and is one transaction."""

import hashlib
import hmac
import math
import secrets
import time
from collections.abc import Callable

from sqlalchemy import Connection, Engine, insert, select

from rejoinder.bot.conversations.errors import TooManyMessagesError, UnknownConversationError, WrongTokenError
from rejoinder.bot.conversations.records import Excerpt, Link, Ticket, Turn
from rejoinder.bot.conversations.rows import ConversationRows
from rejoinder.bot.conversations.tables import conversations, messages
from rejoinder.bot.decision import TRANSCRIPT_LENGTH, Decision, Message
from rejoinder.bot.settings import Settings
from rejoinder.knowledge.database import writing


class ConversationStore:
    def __init__(self, settings: Settings, engine: Engine, clock: Callable[[], float] = time.time) -> None:
        self._settings = settings
        self._engine = engine
        self._clock = clock

    def create(self) -> Ticket:
        ticket = Ticket(id=secrets.token_hex(16), token=secrets.token_urlsafe(32))
        row = {
            "id": ticket.id,
            "token_hash": _hash(ticket.token),
            "status": "bot",
            "created_at": self._clock(),
        }
        with writing(self._engine) as connection:
            connection.execute(insert(conversations), row)
        return ticket

    def check_token(self, conversation_id: str, token: str) -> None:
        query = select(conversations.c.token_hash).where(conversations.c.id == conversation_id)
        with self._engine.connect() as connection:
            stored = connection.scalar(query)
        if stored is None:
            raise UnknownConversationError
        if not hmac.compare_digest(stored, _hash(token)):
            raise WrongTokenError

    def accept(self, conversation_id: str, text: str, client_id: str | None = None) -> int:
        """Stores a customer's message and returns its seq, or the earlier seq of a repeated `client_id`."""
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, conversation_id)
            if client_id is not None and (earlier := rows.read(messages.c.client_id == client_id)):
                return earlier[0].seq
            now = self._clock()
            self._check_rate(connection, conversation_id, now)
            if rows.status == "resolved":
                rows.set_status("bot")
            return rows.append("customer", text, now, client_id=client_id, pending=rows.status != "human")

    def next_turn(self, conversation_id: str) -> Turn | None:
        """The oldest message that the bot owes a reply."""
        own = select(messages.c.seq, messages.c.reply_to, messages.c.author, messages.c.text).where(
            messages.c.conversation_id == conversation_id
        )
        with self._engine.connect() as connection:
            question = connection.execute(
                own.where(messages.c.pending).order_by(messages.c.seq).limit(1)
            ).first()
            if question is None:
                return None
            recent = (
                own.where(~messages.c.pending).order_by(messages.c.seq.desc()).limit(TRANSCRIPT_LENGTH - 1)
            )
            # A quick typist's messages are stored ahead of their replies, so pair them up again.
            earlier = sorted(connection.execute(recent), key=lambda row: (row.reply_to or row.seq, row.seq))
        transcript = tuple(
            Message("user" if row.author == "customer" else "assistant", row.text)
            for row in (*earlier, question)
        )
        return Turn(conversation_id, question.seq, transcript)

    def finish_turn(self, turn: Turn, decision: Decision) -> None:
        """Stores the reply and any handoff, unless staff claimed the conversation in the meantime."""
        with writing(self._engine) as connection:
            rows = ConversationRows(connection, turn.conversation_id)
            if not rows.clear_pending(messages.c.seq == turn.seq):
                return
            now, text = self._clock(), decision.text
            if decision.action == "handoff" and rows.status == "waiting":
                text = self._settings.replies.still_waiting
            elif decision.action == "handoff":
                rows.enqueue(
                    decision.reason or "unsure", turn.transcript[-1].content, decision.candidates, now
                )
            elif rows.status == "resolved":  # Staff closed it just as this message came in.
                rows.set_status("bot")
            links = [Link(title, url) for url, title in decision.links.items()]
            rows.append("bot", text, now, choices=decision.choices, sources=links, reply_to=turn.seq)

    def unanswered(self) -> list[str]:
        """The conversations in which the bot owes a reply."""
        with self._engine.connect() as connection:
            return list(
                connection.scalars(select(messages.c.conversation_id).where(messages.c.pending).distinct())
            )

    def read(self, conversation_id: str, after: int = 0) -> Excerpt:
        with self._engine.connect() as connection:
            rows = ConversationRows(connection, conversation_id, lock=False)
            return Excerpt(rows.status, rows.read(messages.c.seq > after))

    def read_exchange(self, conversation_id: str, seq: int) -> Excerpt:
        """One customer's message and the bot's reply to it, if there is one."""
        with self._engine.connect() as connection:
            rows = ConversationRows(connection, conversation_id, lock=False)
            belongs = (messages.c.seq == seq) | (messages.c.reply_to == seq)
            return Excerpt(rows.status, rows.read(messages.c.seq >= seq, belongs))

    def erase(self, conversation_id: str) -> None:
        with writing(self._engine) as connection:
            ConversationRows(connection, conversation_id).erase()

    def _check_rate(self, connection: Connection, conversation_id: str, now: float) -> None:
        limit = self._settings.messages_per_minute
        oldest_counted = connection.scalar(
            select(messages.c.created_at)
            .where(messages.c.conversation_id == conversation_id, messages.c.author == "customer")
            .where(messages.c.created_at > now - 60, messages.c.created_at <= now)
            .order_by(messages.c.created_at.desc())
            .offset(limit - 1)
            .limit(1)
        )
        if oldest_counted is not None:
            raise TooManyMessagesError(limit, retry_after=math.ceil(oldest_counted + 60 - now))


def _hash(token: str) -> str:
    # Tokens are 256 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
