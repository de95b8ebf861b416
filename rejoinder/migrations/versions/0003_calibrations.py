"""The calibration on labelled traffic."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "calibrations",
        sa.Column("token", sa.String, primary_key=True),
        sa.Column("drifted", sa.Boolean, nullable=False),
        sa.Column("fit", sa.JSON, nullable=False),
        sa.Column("labels", sa.JSON, nullable=False),
    )
