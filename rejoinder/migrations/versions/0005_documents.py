"""Documents and news, the paths and feeds that they came from, and their revision."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "documents",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False, index=True),
        sa.Column("id_in_source", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("url", sa.Text),
        sa.Column("date", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "document_paths",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("path", sa.Text, primary_key=True),
        sa.Column("base_url", sa.Text),
    )
    op.create_table(
        "feeds",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("etag", sa.Text),
        sa.Column("last_modified", sa.Text),
        sa.Column("polled_at", sa.Double, nullable=False),
        sa.Column("error", sa.Text),
    )
    op.create_table(
        "feed_items",
        sa.Column("source", sa.Text, sa.ForeignKey("feeds.source", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("first_seen", sa.Text, nullable=False),
    )
    document_revision = op.create_table("document_revision", sa.Column("token", sa.Text, primary_key=True))
    op.bulk_insert(document_revision, [{"token": secrets.token_hex(16)}])
