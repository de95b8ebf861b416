"""What the report's charts show, in the units of their axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from rejoinder.bot.replay.report.charts import Axis
from rejoinder.bot.reports.figures import Figures

POOLED_DAYS = 7  # One day's reviews are too few to say much.
_MOST_DATES = 5
_FEWEST_ON_AN_AXIS = 5  # Fewer would give it fractions.
_MOST_MINUTES = 180


@dataclass(frozen=True, slots=True)
class Lines:
    y: Axis
    lines: list[list[tuple[float, ...]]]  # The share of the width, the value, and any interval.


def count_axis(totals: Sequence[int]) -> Axis:
    return Axis.reaching(max(*totals, _FEWEST_ON_AN_AXIS), "", is_share=False)


def date_ticks(days: Sequence[date]) -> list[tuple[float, str]]:
    """Counted back from the last day, which matters most."""
    numbers = range(len(days) - 1, -1, -math.ceil(len(days) / _MOST_DATES))
    return [(_middle(number, days), f"{days[number].day} {days[number]:%b}") for number in numbers]


def waits(days: Sequence[Figures]) -> Lines:
    """The median, and the 90th percentile."""
    seconds = [
        [
            (_middle(number, days), wait)
            for number, day in enumerate(days)
            if (wait := day.wait(rank)) is not None
        ]
        for rank in (50, 90)
    ]
    longest = max((wait for _, wait in seconds[1]), default=0)
    unit, size = ("Minutes", 60) if longest <= _MOST_MINUTES * 60 else ("Hours", 3600)
    y = Axis.reaching(max(longest / size, 1), unit, is_share=False)
    return Lines(y, [[(x, wait / size) for x, wait in line] for line in seconds])


def wrong_rates(days: Sequence[Figures], budget: float) -> Lines:
    points: list[tuple[float, ...]] = []
    for number in range(len(days)):
        share = Figures.sum(days[max(number + 1 - POOLED_DAYS, 0) : number + 1]).wrong_rate()
        if share.value is not None:
            points.append((_middle(number, days), share.value, share.low, share.high))
    # The first days' intervals are wide enough to flatten the rest, so they may run off the top.
    top = max(budget * 2, *(each[1] for each in points), points[-1][3] if points else 0)
    return Lines(Axis.reaching(min(top, 1), "Wrong"), [points])


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    minutes = round(seconds / 60)
    if seconds < 60:
        return f"{int(seconds)} s"
    return f"{minutes} min" if minutes < 60 else f"{minutes // 60:,} h {minutes % 60} min"


def _middle(number: int, days: Sequence[object]) -> float:
    return (number + 0.5) / len(days)
