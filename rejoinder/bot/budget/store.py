"""Stores the one calibration, with the labels that it can be fitted on again, and the chosen budget."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import JSON, Boolean, Column, Double, Engine, String, Table, delete, insert, select, update

from rejoinder.bot.budget.calibration import Calibration, Doubt
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.errors import RejoinderError
from rejoinder.knowledge.database import metadata, writing
from rejoinder.scorers.odds import Correction

calibrations = Table(
    "calibrations",
    metadata,
    Column("token", String, primary_key=True),
    Column("drifted", Boolean, nullable=False),
    Column("fit", JSON, nullable=False),
    Column("labels", JSON, nullable=False),  # From a file. Reviews stay with their conversations.
    Column("drifted_at", Double),
)

# At most one row: the budget that an admin chose, and what the setting was then.
budget_choice = Table(
    "budget_choice",
    metadata,
    Column("max_error", Double, primary_key=True),
    Column("max_error_setting", Double, nullable=False),
)


class OvertakenError(RejoinderError):
    """Fit again."""


class CalibrationStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def save(self, calibration: Calibration, labels: Sequence[Labelled], replacing: str | None) -> None:
        """A slow fit must not undo a later one, so it names the token that it started from."""
        fit = asdict(calibration)
        drifted = fit.pop("drifted")
        pairs = [(each.text, each.expected) for each in labels]
        with writing(self.engine) as connection:
            if connection.scalar(select(calibrations.c.token)) != replacing:
                raise OvertakenError("Nothing was calibrated, because the calibration was changed meanwhile.")
            connection.execute(delete(calibrations))
            connection.execute(
                insert(calibrations).values(
                    token=secrets.token_hex(16), drifted=drifted, fit=fit, labels=pairs
                )
            )

    def clear(self) -> None:
        with writing(self.engine) as connection:
            connection.execute(delete(calibrations))

    def load(self) -> tuple[str, Calibration] | None:
        """With a token that differs for each one saved."""
        with self.engine.connect() as connection:
            row = connection.execute(
                select(calibrations.c.token, calibrations.c.drifted, calibrations.c.fit)
            ).first()
        if row is None:
            return None
        token, drifted, fit = row
        parts = {"correction": Correction, "fingerprint": Fingerprint, "doubt": Doubt}
        return token, Calibration(
            **fit | {name: kind(**fit[name]) for name, kind in parts.items()}, drifted=drifted
        )

    def labels(self) -> list[Labelled]:
        with self.engine.connect() as connection:
            return [Labelled(*pair) for pair in connection.scalar(select(calibrations.c.labels)) or ()]

    def mark_drifted(self, token: str, drifted: bool) -> None:
        with writing(self.engine) as connection:
            connection.execute(
                update(calibrations)
                .where(calibrations.c.token == token)
                .values(drifted=drifted, drifted_at=time.time())
            )

    def drifted_at(self) -> float:
        with self.engine.connect() as connection:
            return connection.scalar(select(calibrations.c.drifted_at)) or 0.0

    def choose(self, max_error: float | None, max_error_setting: float) -> None:
        """None withdraws the choice."""
        with writing(self.engine) as connection:
            connection.execute(delete(budget_choice))
            if max_error is not None:
                connection.execute(
                    insert(budget_choice).values(max_error=max_error, max_error_setting=max_error_setting)
                )

    def chosen(self, max_error_setting: float) -> float | None:
        """A setting that was changed since is the later word."""
        query = select(budget_choice.c.max_error).filter_by(max_error_setting=max_error_setting)
        with self.engine.connect() as connection:
            chosen: float | None = connection.scalar(query)
        return chosen
