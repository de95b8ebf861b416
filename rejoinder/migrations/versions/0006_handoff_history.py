"""Owners, notes, decisions and the history of handoffs."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
