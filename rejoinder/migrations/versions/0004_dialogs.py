"""Past dialogs, the imports that they came in, and their revision."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "dialog_imports",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("live", sa.Boolean, nullable=False),
    )
    op.create_table(
        "dialogs",
        sa.Column("import_number", sa.Integer, sa.ForeignKey("dialog_imports.number"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, index=True),
        sa.Column("id_in_file", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("turns", sa.JSON, nullable=False),
        sa.UniqueConstraint("import_number", "id_in_file", name="uq_dialogs_id_in_file"),
    )
    dialog_revision = op.create_table("dialog_revision", sa.Column("token", sa.Text, primary_key=True))
    op.bulk_insert(dialog_revision, [{"token": secrets.token_hex(16)}])
