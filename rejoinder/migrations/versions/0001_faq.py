"""FAQ entries and the revision of the knowledge."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "faq_entries",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("source", sa.Text, nullable=False, index=True),
        sa.Column("id_in_file", sa.Text),
        sa.Column("questions", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("link", sa.Text),
        sa.Column("follow_ups", sa.JSON, nullable=False),
        sa.Column("context_only", sa.Boolean, nullable=False),
    )
    faq_revision = op.create_table("faq_revision", sa.Column("token", sa.Text, primary_key=True))
    op.bulk_insert(faq_revision, [{"token": secrets.token_hex(16)}])
