"""Stores the one calibration, with the labels that it can be fitted on again."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import JSON, Boolean, Column, Engine, String, Table, delete, insert, select, update

from rejoinder.bot.budget.calibration import Calibration, Doubt
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.knowledge.database import metadata, writing
from rejoinder.scorers.odds import Correction

calibrations = Table(
    "calibrations",
    metadata,
    Column("token", String, primary_key=True),
    Column("drifted", Boolean, nullable=False),
    Column("fit", JSON, nullable=False),
    Column("labels", JSON, nullable=False),
)


class CalibrationStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def save(self, calibration: Calibration, labels: Sequence[Labelled]) -> None:
        fit = asdict(calibration)
        drifted = fit.pop("drifted")
        pairs = [(each.text, each.expected) for each in labels]
        with writing(self._engine) as connection:
            connection.execute(delete(calibrations))
            connection.execute(
                insert(calibrations).values(
                    token=secrets.token_hex(16), drifted=drifted, fit=fit, labels=pairs
                )
            )

    def clear(self) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(calibrations))

    def load(self) -> tuple[str, Calibration] | None:
        """With a token that differs for each one saved."""
        with self._engine.connect() as connection:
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
        with self._engine.connect() as connection:
            return [Labelled(*pair) for pair in connection.scalar(select(calibrations.c.labels)) or ()]

    def mark_drifted(self, token: str, drifted: bool) -> None:
        with writing(self._engine) as connection:
            connection.execute(
                update(calibrations).where(calibrations.c.token == token).values(drifted=drifted)
            )
