"""Follows the stored calibration, and gives the gate that is safe to use now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rejoinder.bot.budget.calibration import Calibration, default_threshold
from rejoinder.bot.budget.drift import DriftWatch, has_drifted
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.gate import Gate
from rejoinder.bot.skills.faq.snapshots import Fingerprint


@dataclass(frozen=True, slots=True)
class Standing:
    gate: Gate
    max_error: float
    calibration: Calibration | None = None
    staleness: str | None = None

    def describe(self) -> str:
        budget = f"{self.max_error * 100:g}% wrong answers"
        if self.calibration is None:
            return f"Aiming at {budget}. With labelled traffic, `rejoinder calibrate` can promise it."
        if self.staleness:
            remedy = "on a new sample of labelled questions" if self.calibration.drifted else "again"
            return (
                f"The calibration is stale, because {self.staleness}. The bot answers cautiously, and "
                f"promises nothing, until you run `rejoinder calibrate` {remedy}."
            )
        if not self.calibration.promised:
            return f"Aiming at {budget}. The labels so far are not enough to promise it."
        return f"Calibrated: at most {budget} on traffic like the labelled."


@dataclass(frozen=True, slots=True)
class _Held:
    token: str
    calibration: Calibration
    watch: DriftWatch


class BudgetKeeper:
    def __init__(self, store: CalibrationStore, max_error_setting: float) -> None:
        self._store = store
        self._setting = max_error_setting
        self._held: _Held | None = None

    def refresh(self) -> bool:
        """Whether there is a new calibration. Drift that was seen here is stored, to outlast a restart."""
        stored, held = self._store.load(), self._held
        if stored is None:
            self._held = None
            return held is not None
        token, calibration = stored
        if held and held.token == token:
            seen_here = held.watch.drifted
            if seen_here != held.calibration.drifted:
                self._store.mark_drifted(token, seen_here)
                calibration = replace(calibration, drifted=seen_here)
            elif calibration.drifted != seen_here:  # Another process saw it.
                held.watch.drifted = calibration.drifted
            self._held = replace(held, calibration=calibration)
            return False
        self._held = _Held(token, calibration, DriftWatch(calibration.doubt, calibration.drifted))
        return True

    def standing(self, fingerprint: Fingerprint | None, sample: Sequence[float] = ()) -> Standing:
        """`sample` holds the confidences of traffic that is being replayed rather than served."""
        held = self._held
        if held is None:
            return Standing(Gate(default_threshold(self._setting)), self._setting)
        drifted = held.watch.drifted or has_drifted(held.calibration.doubt, sample)
        calibration = replace(held.calibration, drifted=drifted)
        staleness = calibration.staleness(fingerprint, self._setting)
        return Standing(
            calibration.gate(bool(staleness), self._setting), calibration.max_error, calibration, staleness
        )

    def record(self, confidences: Sequence[float]) -> None:
        if self._held and confidences:
            self._held.watch.record(confidences)
