"""Staff's verdicts on the bot's decisions, and the budget that an admin chose."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("calibrations", sa.Column("drifted_at", sa.Double))
    op.create_table(
        "budget_choice",
        sa.Column("max_error", sa.Double, primary_key=True),
        sa.Column("max_error_setting", sa.Double, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column(
            "decision_id", sa.Integer, sa.ForeignKey("decisions.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "conversation_id",
            sa.String,
            sa.ForeignKey("conversations.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("reviewer", sa.String, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("dealt_at", sa.Double, nullable=False),
        sa.Column("verdict", sa.String),
        sa.Column("expected", sa.String),
        sa.Column("offered", sa.JSON),
        sa.Column("reviewed_at", sa.Double),
    )
    op.create_index("ix_reviews_conversation_id", "reviews", ["conversation_id"])
    op.create_index("ix_reviews_open", "reviews", ["open", "reviewer", "reviewed_at"])
    op.create_index("ix_reviews_reviewed_at", "reviews", ["reviewed_at"])
    op.create_index("ix_conversations_created_at", "conversations", ["created_at"])
    op.create_index("ix_decisions_kinds", "decisions", ["created_at", "action", "skill", "reason", "helpful"])
