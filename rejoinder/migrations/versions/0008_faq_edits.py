"""What staff change and teach in the FAQ."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("faq_entries", sa.Column("taught", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "faq_originals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("entry", sa.JSON, nullable=False),
    )
    op.create_table(
        "faq_changes",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("entry_id", sa.Text, index=True),
        sa.Column("staff", sa.Text),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("undone_by", sa.Text),
        sa.Column("undone_at", sa.Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "faq_change_parts",
        sa.Column(
            "change", sa.Integer, sa.ForeignKey("faq_changes.number", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("entry_id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer),
        sa.Column("before", sa.JSON, nullable=False),
        sa.Column("after", sa.JSON, nullable=False),
    )
