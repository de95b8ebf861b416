"""Follows the stored calibration, and gives the gate that is safe to use now."""

import threading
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
    max_error: float  # The budget in force.
    calibration: Calibration | None = None
    staleness: str | None = None
    is_chosen: bool = False  # In the console.

    def describe(self) -> str:
        budget = f"{self.max_error * 100:g}% wrong answers"
        if self.calibration is None:
            return f"Aiming at {budget}. With labelled traffic, `rejoinder calibrate` can promise it."
        if self.staleness:
            remedy = (
                "on a new sample of labelled questions"
                if self.calibration.drifted
                else "again, or a running server has fitted it again by itself"
            )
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
        self._chosen: float | None = None
        self._refreshing = threading.Lock()

    def choose(self, max_error: float | None) -> None:
        """Sets the budget of every skill, from the next question on. None goes back to the setting."""
        self._store.choose(max_error, self._setting)
        self.refresh()

    def refresh(self) -> bool:
        """Whether there is a new calibration. Drift that was seen here is stored, to outlast a restart."""
        with self._refreshing:
            self._chosen = self._store.chosen(self._setting)
            return self._follow_calibration()

    def _follow_calibration(self) -> bool:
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
        held, chosen = self._held, self._chosen
        aim = chosen or self._setting
        if held is None:
            return Standing(Gate(default_threshold(aim)), aim, is_chosen=bool(chosen))
        drifted = held.watch.drifted or has_drifted(held.calibration.doubt, sample)
        calibration = replace(held.calibration, drifted=drifted)
        if chosen and (calibration.max_error, calibration.max_error_setting) != (chosen, chosen):
            gate = replace(calibration, max_error=chosen).gate(True, chosen)
            return Standing(gate, chosen, calibration, "the budget has changed", is_chosen=True)
        staleness = calibration.staleness(fingerprint, aim)
        # `calibrate --max-error` holds, like a choice, until the setting is changed.
        budget = calibration.max_error if calibration.max_error_setting == aim else aim
        return Standing(calibration.gate(bool(staleness), aim), budget, calibration, staleness, bool(chosen))

    def record(self, confidences: Sequence[float]) -> None:
        if self._held and confidences:
            self._held.watch.record(confidences)
