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
