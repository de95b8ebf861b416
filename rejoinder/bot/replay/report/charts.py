"""What the report's three charts show, in the units of their axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.tally import Tally

_CURVE_POINTS = 240
_CONFIDENCE_BINS = 10
_LATENCY_BARS = 30


@dataclass(frozen=True, slots=True)
class Axis:
    """From zero to a round number."""

    title: str
    step: float
    steps: int
    is_share: bool

    @classmethod
    def reaching(cls, most: float, title: str, *, is_share: bool = True) -> "Axis":
        most = max(most, 0.01)
        power = 10.0 ** math.floor(math.log10(most / 5))
        step = next(power * each for each in (1, 2, 5, 10) if power * each * 5 >= most * (1 - 1e-9))
        return cls(title, step, math.ceil(most / step - 1e-9), is_share)

    @property
    def end(self) -> float:
        return self.step * self.steps

    @property
    def ticks(self) -> list[tuple[float, str]]:
        values = [self.step * number for number in range(self.steps + 1)]
        return [(each, f"{each * 100:g}%" if self.is_share else f"{each:,g}") for each in values]


@dataclass(frozen=True, slots=True)
class Curve:
    x: Axis
    y: Axis
    points: list[tuple[float, float]]  # Coverage and wrong, as the threshold falls.


@dataclass(frozen=True, slots=True)
class Bin:
    confidence: float
    right: Share
    count: int


@dataclass(frozen=True, slots=True)
class Reliability:
    x: Axis
    y: Axis
    bins: list[Bin]
    gap: float  # Expected calibration error.


@dataclass(frozen=True, slots=True)
class Histogram:
    x: Axis
    y: Axis
    bars: list[tuple[float, float, float]]  # From, to, and share.


def curve(tally: Tally, budget: float = 0.0) -> Curve | None:
    if not (tally.confidences and tally.answerable):
        return None
    confidences = np.array(tally.confidences)
    order = np.argsort(-confidences, kind="stable")
    answers = np.arange(1, len(order) + 1)
    wrong = 1 - np.cumsum(np.array(tally.right)[order]) / answers
    coverage = np.cumsum(np.array(tally.covering)[order]) / tally.answerable
    # A threshold cannot part equal confidences. The surest answers matter most, so they get more points.
    cuts = np.flatnonzero(np.diff(confidences[order], append=-1))
    kept = cuts[np.unique((np.linspace(0, 1, _CURVE_POINTS) ** 2 * (len(cuts) - 1)).round().astype(int))]
    return Curve(
        Axis.reaching(coverage[-1], "Coverage"),
        Axis.reaching(max(wrong[kept].max(), min(budget * 1.5, 1)), "Wrong"),
        list(zip(coverage[kept].tolist(), wrong[kept].tolist(), strict=True)),
    )


def reliability(tally: Tally) -> Reliability | None:
    if not tally.confidences:
        return None
    confidences, right = np.array(tally.confidences), np.array(tally.right)
    numbers = np.minimum((confidences * _CONFIDENCE_BINS).astype(int), _CONFIDENCE_BINS - 1)
    bins, gaps = [], 0.0
    for number in np.unique(numbers):
        within = numbers == number
        count, hits, expected = int(within.sum()), int(right[within].sum()), float(confidences[within].sum())
        bins.append(Bin(expected / count, Share.counted(hits, count), count))
        gaps += abs(expected - hits)
    return Reliability(Axis.reaching(1, "Confidence"), Axis.reaching(1, "Right"), bins, gaps / len(right))


def histogram(seconds: Sequence[float], unit: str) -> Histogram | None:
    """The last bar takes whatever is slower still."""
    if not seconds:
        return None
    milliseconds = np.array(seconds, np.float64) * 1000
    x = Axis.reaching(float(np.percentile(milliseconds, 99)), "Milliseconds", is_share=False)
    counts, edges = np.histogram(milliseconds.clip(max=x.end), _LATENCY_BARS, (0, x.end))
    shares = counts / len(seconds)
    bars = list(zip(edges[:-1].tolist(), edges[1:].tolist(), shares.tolist(), strict=True))
    return Histogram(x, Axis.reaching(shares.max(), f"Share of {unit}"), bars)
