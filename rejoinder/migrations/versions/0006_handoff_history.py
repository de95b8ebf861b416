"""Owners, notes, decisions, the history of handoffs and the outbox."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _add_columns()
    _create_tables()
    _backfill()
    op.create_index("ix_conversations_updated_at", "conversations", ["updated_at"])
    op.create_index("ix_conversations_status", "conversations", ["status", "updated_at"])
    op.create_index("ix_conversations_owner", "conversations", ["owner", "updated_at"])
    op.create_index("ix_conversations_customer_id", "conversations", ["customer_id"])
    op.create_index("ix_conversations_email", "conversations", [sa.text("lower(email)")])


def _add_columns() -> None:
    # In place: copying `conversations` to a new table would cascade, and delete every message.
    for name in ("owner", "customer_id", "customer_name", "email"):
        op.add_column("conversations", sa.Column(name, sa.String))
    op.add_column("conversations", sa.Column("updated_at", sa.Double, nullable=False, server_default="0"))
    for name in ("staff_name", "display_name", "staff_client_id"):
        op.add_column("messages", sa.Column(name, sa.String))
    for name in ("aside", "repeated"):
        op.add_column("messages", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("owed_since", "told_back_at"):
        op.add_column("handoffs", sa.Column(name, sa.Double))
    op.add_column("handoffs", sa.Column("told_away", sa.Boolean, nullable=False, server_default=sa.false()))


def _create_tables() -> None:
    op.create_table(
        "handoff_history",
        sa.Column("id", sa.Integer, primary_key=True),
        _conversation_id(),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("opened_at", sa.Double, nullable=False, index=True),
        sa.Column("first_reply_at", sa.Double),
        sa.Column("ended_at", sa.Double),
        sa.Column("outcome", sa.String),
        sa.Column("ended_by", sa.String),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.Integer, primary_key=True),
        _conversation_id(),
        sa.Column("staff_name", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("client_id", sa.String),
    )
    op.create_table(
        "decisions",
        sa.Column("id", sa.Integer, primary_key=True),
        _conversation_id(index=False),
        sa.Column("question_seq", sa.Integer, nullable=False),
        sa.Column("reply_seq", sa.Integer),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("skill", sa.String),
        sa.Column("confidence", sa.Double, nullable=False),
        sa.Column("reason", sa.String),
        sa.Column("why", sa.Text, nullable=False, server_default=""),
        sa.Column("candidates", sa.JSON, nullable=False),
        sa.Column("helpful", sa.Boolean),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
        sa.UniqueConstraint("conversation_id", "question_seq", name="uq_decisions_question"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.String, primary_key=True),
        _conversation_id(),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seq", sa.Integer),
        sa.Column("payload", sa.JSON, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("tried_at", sa.Double),
    )
    op.create_index("ix_outbox_due", "outbox", ["state", "kind", "due_at"])


def _backfill() -> None:
    op.execute(
        "UPDATE conversations SET updated_at = coalesce("
        "(SELECT max(m.created_at) FROM messages m WHERE m.conversation_id = conversations.id), created_at)"
    )
    op.execute(
        "INSERT INTO handoff_history (conversation_id, reason, opened_at, first_reply_at) "
        "SELECT conversation_id, reason, created_at, (SELECT min(m.created_at) FROM messages m "
        "WHERE m.conversation_id = h.conversation_id AND m.author = 'staff' "
        "AND m.created_at >= h.created_at) FROM handoffs h"
    )
    # Time limits count from the upgrade, and nobody who waits already is written to because of it.
    op.execute("UPDATE handoffs SET told_away = true")
    unanswered = sa.text(
        "UPDATE handoffs SET owed_since = :now WHERE 'staff' <> coalesce((SELECT m.author FROM messages m "
        "WHERE m.conversation_id = handoffs.conversation_id ORDER BY m.seq DESC LIMIT 1), 'staff')"
    )
    op.execute(unanswered.bindparams(now=time.time()))


def _conversation_id(index: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.String, owner, nullable=False, index=index)
