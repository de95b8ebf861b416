"""Notices, without labels, that traffic has become harder than the calibration's."""

import threading
from collections import deque
from collections.abc import Iterable, Sequence

from rejoinder.bot.budget.calibration import Doubt

# Standard errors that raise the alarm, by window. The short one sees a sudden change and the long one a
# slight change. They are high because doubts are skewed and the test is repeated at every question.
_ALARMS = {40: 6.0, 150: 5.0, 600: 4.5}
_ALL_CLEAR = 1.5


def has_drifted(expected: Doubt, confidences: Sequence[float]) -> bool:
    """For a sample taken as a whole."""
    alarms = [alarm for size, alarm in _ALARMS.items() if len(confidences) >= size]
    return bool(alarms) and expected.excess(confidences) > alarms[-1]


class DriftWatch:
    """Holds recent confidences and no text."""

    def __init__(self, expected: Doubt, drifted: bool) -> None:
        self._expected = expected
        self._recent: deque[float] = deque(maxlen=max(_ALARMS))
        self._lock = threading.Lock()
        self.drifted = drifted

    def record(self, confidences: Iterable[float]) -> None:
        with self._lock:
            self._recent.extend(confidences)
            recent = list(self._recent)
            if any(has_drifted(self._expected, recent[-size:]) for size in _ALARMS):
                self.drifted = True
            elif len(recent) == max(_ALARMS) and self._expected.excess(recent) < _ALL_CLEAR:
                self.drifted = False
