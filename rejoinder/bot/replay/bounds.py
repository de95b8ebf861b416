"""Floors and ceilings, which fail a run in CI."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.metrics import PERCENTILES
from rejoinder.bot.replay.summary import Summary
from rejoinder.bot.replay.trials import Trial

_LATENCIES = [f"{name}_ms" for name in PERCENTILES]


@dataclass(frozen=True, slots=True)
class Bound:
    name: str
    value: float
    is_ceiling: bool

    @classmethod
    def parse(cls, text: str, trials: Sequence[Trial], *, is_ceiling: bool) -> "Bound":
        """NAME=VALUE, or a bare value for the first figure that such a bound suits."""
        option, other = ("--ceiling", "--floor") if is_ceiling else ("--floor", "--ceiling")
        lower_is_better = {each.name: each.lower_is_better for trial in trials for each in trial.figures}
        shares = [name for name, lower in lower_is_better.items() if lower == is_ceiling]
        names = shares + (_LATENCIES if is_ceiling else [])
        typed, _, number = text.rpartition("=")
        name = typed.strip().lower().replace("-", "_") or next(iter(shares), "")
        if name not in names:
            if name in lower_is_better or name in _LATENCIES:
                better = "higher" if is_ceiling else "lower"
                raise ReplayError(f"{option} {text}: {better} is better for {name}, so use {other}.")
            raise ReplayError(f"{option} {text}: name one of this run's figures: {', '.join(names)}.")
        try:
            value = float(number)
        except ValueError:
            value = math.nan
        if not (0 <= value <= 1 if name in shares else 0 <= value < math.inf):
            wanted = "a share between 0 and 1, such as 0.6" if name in shares else "milliseconds, such as 50"
            raise ReplayError(f"{option} {text}: write NAME=VALUE, where the value is {wanted}.")
        return cls(name, value, is_ceiling)

    def miss(self, summary: Summary) -> str | None:
        """How the run falls short, if it does. A figure that could not be measured always does."""
        reading = summary.readings.get(self.name)
        value = reading.share.value if reading else summary.latency_ms.get(self.name.removesuffix("_ms"))
        bound = f"the {'ceiling' if self.is_ceiling else 'floor'} of {self.value:g}"
        if value is None:
            return f"{self.name} could not be measured, with nothing to count, so it misses {bound}."
        if value > self.value if self.is_ceiling else value < self.value:
            return f"{self.name} is {value:.4g}, {'above' if self.is_ceiling else 'below'} {bound}."
        return None
