"""Runs two systems side by side on one seeded sample, and sets their figures against each other."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from scipy.stats import bootstrap

from rejoinder.bot.replay.bootstrap import difference
from rejoinder.bot.replay.tally import Tally

Item = TypeVar("Item")
Result = TypeVar("Result")

_AT_A_STRETCH = 20


def sample(items: Sequence[Item], *most: int | None) -> list[Item]:
    return random.Random(0).sample(items, min([len(items), *filter(None, most)]))


def in_turns(
    systems: Sequence[Callable[[Sequence[Item]], list[Result]]], items: Sequence[Item]
) -> list[list[Result]]:
    """Each system's results. They take turns, so that a slow spell of the machine hits them all."""
    results: list[list[Result]] = [[] for _ in systems]
    for start in range(0, len(items), _AT_A_STRETCH):
        for system, own in zip(systems, results, strict=True):
            own += system(items[start : start + _AT_A_STRETCH])
    return results


def figure_row(label: str, name: str, first: Tally, second: Tally) -> list[object]:
    """Both values, then the first less the second."""
    change = difference(second.ledgers[name], first.ledgers[name])
    return [label, first.shares()[name], second.shares()[name], change]


def latency_row(label: str, rank: int, first: Sequence[float], second: Sequence[float]) -> list[object]:
    """Both percentiles in milliseconds, then the first over the second, with a paired interval."""

    def ratio(one: Sequence[float], other: Sequence[float]) -> float:
        return float(np.percentile(one, rank) / np.percentile(other, rank))

    compared = f"{ratio(first, second):.2f} times"
    if len(first) > 1:
        low, high = bootstrap(
            (first, second), ratio, paired=True, method="percentile", rng=0
        ).confidence_interval
        compared += f" ({low:.2f} to {high:.2f})"
    return [label, *(f"{np.percentile(each, rank) * 1000:.1f}" for each in (first, second)), compared]
