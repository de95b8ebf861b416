"""The tables of conversations. Times are seconds since the Unix epoch."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from rejoinder.knowledge.database import metadata

conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("token_hash", String, nullable=False),
    Column("status", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("author", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("choices", JSON, nullable=False),
    Column("sources", JSON, nullable=False),
    Column("client_id", String),
    # The seq of the customer's message that this bot message answers.
    Column("reply_to", Integer),
    # Set while the bot owes a reply, and cleared in the transaction that stores the reply.
    Column("pending", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("conversation_id", "client_id", name="uq_messages_client_id"),
    Index("ix_messages_pending", "pending", "conversation_id", "seq"),
    Index("ix_messages_recent", "conversation_id", "author", "created_at"),
)

# A conversation has a row here exactly while its status is `waiting` or `human`.
handoffs = Table(
    "handoffs",
    metadata,
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("reason", String, nullable=False),
    Column("question", Text, nullable=False),
    Column("suggestions", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("ix_handoffs_created_at", "created_at"),
)
