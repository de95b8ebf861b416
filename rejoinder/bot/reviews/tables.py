"""The table of reviews. It holds no text, and a row goes when its conversation does."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, String, Table

from rejoinder.knowledge.database import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("decision_id", ForeignKey("decisions.id", ondelete="CASCADE"), primary_key=True),
    Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
    Column("reviewer", String, nullable=False),
    # Waiting for a verdict. One that is dealt again keeps its old verdict meanwhile.
    Column("open", Boolean, nullable=False),
    Column("dealt_at", Double, nullable=False),
    Column("verdict", String),
    Column("expected", String),  # The FAQ entry that would be right, if any.
    Column("offered", JSON),  # The entries that the reviewer chose among.
    Column("reviewed_at", Double),
    Index("ix_reviews_conversation_id", "conversation_id"),
    Index("ix_reviews_open", "open", "reviewer", "reviewed_at"),
    Index("ix_reviews_reviewed_at", "reviewed_at"),
)
