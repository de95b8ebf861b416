"""Notices, without labels, that traffic has become harder than the calibration's."""

import math
import threading
from collections import deque
from collections.abc import Iterable

from rejoinder.bot.budget.calibration import Doubt

_WINDOWS = (40, 150, 600)  # The short one sees a sudden change, the long one a slight change.
_STANDARD_ERRORS_TO_RAISE = 3.5
_STANDARD_ERRORS_TO_CLEAR = 1.5
_LEAST_VARIANCE = 0.01


class DriftWatch:
    """Holds recent confidences and no text."""

    def __init__(self, expected: Doubt, drifted: bool) -> None:
        self._expected = expected
        self._recent: deque[float] = deque(maxlen=max(_WINDOWS))
        self._lock = threading.Lock()
        self.drifted = drifted

    def record(self, confidences: Iterable[float]) -> None:
        with self._lock:
            self._recent.extend(1 - confidence for confidence in confidences)
            recent = list(self._recent)
            excess = max(
                (self._excess(recent[-size:]) for size in _WINDOWS if len(recent) >= size), default=0
            )
            if excess > _STANDARD_ERRORS_TO_RAISE:
                self.drifted = True
            elif len(recent) == max(_WINDOWS) and excess < _STANDARD_ERRORS_TO_CLEAR:
                self.drifted = False

    def _excess(self, doubts: list[float]) -> float:
        expected = self._expected
        variance = max(expected.variance, _LEAST_VARIANCE) * (1 / len(doubts) + 1 / max(expected.count, 1))
        return (sum(doubts) / len(doubts) - expected.mean) / math.sqrt(variance)
