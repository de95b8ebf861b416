"""What reading a source has to tell: how far it is, what it left out and what it assumed."""

from collections import Counter
from collections.abc import Callable

_MOST_PLACES = 3


class ReadingLog:
    """It stays small however long the file is, and never holds the file's text."""

    def __init__(self, show: Callable[[float], None] = lambda share: None) -> None:
        self.skipped: Counter[str] = Counter()
        self.notes: Counter[str] = Counter()
        self._places: dict[str, list[str]] = {}
        self._show = show
        self._start, self._span = 0.0, 1.0

    def skip(self, place: str, cause: str) -> None:
        self.skipped[cause] += 1
        if self.skipped[cause] <= _MOST_PLACES:
            self._places.setdefault(cause, []).append(place)

    def note(self, assumption: str) -> None:
        """Counts one conversation that it applies to."""
        self.notes[assumption] += 1

    def skips(self) -> list[str]:
        """A line for each cause, with its first few places."""
        lines = []
        for cause, count in self.skipped.items():
            more = f" and {count - _MOST_PLACES:,} more" if count > _MOST_PLACES else ""
            lines.append(f"{', '.join(self._places[cause])}{more}: {cause}")
        return lines

    def begin_stage(self, start: float, end: float) -> None:
        """Shares told from now on are of this part of the work."""
        self._start, self._span = start, end - start

    def advance(self, share: float) -> None:
        self._show(self._start + share * self._span)
