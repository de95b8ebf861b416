"""Progress of slow work, on the terminal's error stream."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Step = TypeVar("Step")

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def shown(steps: Sequence[Step], description: str) -> Iterable[Step]:
    """A bar on a terminal; elsewhere one line at the end, so that logs stay readable."""
    return track(steps, description=description, console=console)
