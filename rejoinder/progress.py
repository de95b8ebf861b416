"""Progress of slow work, on the terminal's error stream."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, track

Step = TypeVar("Step")

_QUIET_SECONDS = 2

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def shown(steps: Sequence[Step], description: str) -> Iterable[Step]:
    """A bar on a terminal; elsewhere one line at the end, so that logs stay readable."""
    return track(steps, description=description, console=console)


@contextmanager
def share_shown(description: str) -> Iterator[Callable[[float, str], None]]:
    """Gives a function to tell the share done, with a note. Away from a terminal, a line for each tenth."""
    with Progress(console=console, disable=not console.is_terminal) as bar:
        task, tenths_told = bar.add_task(description, total=1), 0
        quiet_until = time.monotonic() + _QUIET_SECONDS

        def show(share: float, note: str) -> None:
            nonlocal tenths_told
            bar.update(task, completed=share, description=f"{description} ({note})")
            if not console.is_terminal and int(share * 10) > tenths_told and time.monotonic() > quiet_until:
                tenths_told = int(share * 10)
                console.print(f"{description}: {min(share, 1):.0%} ({note})")

        yield show
