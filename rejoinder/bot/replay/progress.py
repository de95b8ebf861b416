"""Progress through a stream, whose length is not known."""

import time
from collections.abc import Iterable, Iterator

from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from rejoinder.progress import Step, console

_SECONDS_BETWEEN_LINES = 30


def counted_off(steps: Iterable[Step], description: str) -> Iterator[Step]:
    """A counter on a terminal; elsewhere a line now and then, so that logs stay readable."""
    columns = SpinnerColumn(), TextColumn("{task.description}: {task.completed:,}"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as counter:
        task, told = counter.add_task(description, total=None), time.monotonic()
        for done, step in enumerate(steps, 1):
            yield step
            counter.advance(task)
            if not console.is_terminal and time.monotonic() - told >= _SECONDS_BETWEEN_LINES:
                console.print(f"{description}: {done:,}")
                told = time.monotonic()
