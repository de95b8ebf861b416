"""Slows down the guessing of passwords. It treats names that exist and names that do not alike."""

import math
import time
from collections.abc import Callable, Hashable

from cachetools import TTLCache

from rejoinder.bot.staff.records import name_key

WINDOW_SECONDS = 60
TRIES = 5
TRIES_FOR_A_NAME = 15
TRIES_FOR_AN_ADDRESS = 30


class Throttle:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._tries: TTLCache[Hashable, list[float]] = TTLCache(100_000, WINDOW_SECONDS, clock)

    def attempt(self, name: str, address: str | None, familiar: bool) -> int:
        """Counts a try and gives 0, or gives the seconds to wait. A refused try adds no waiting."""
        now, limits = self._clock(), _limits(name, address, familiar)
        recent = {key: [at for at in self._tries.get(key, ()) if at > now - WINDOW_SECONDS] for key in limits}
        if oldest := [times[0] for key, times in recent.items() if len(times) >= limits[key]]:
            return math.ceil(max(oldest) + WINDOW_SECONDS - now)
        self._tries.update({key: [*times, now] for key, times in recent.items()})
        return 0

    def forgive(self, name: str, address: str | None, familiar: bool) -> None:
        """Takes back a try that was right. Tries count from their start, or many could run at once."""
        for key in _limits(name, address, familiar):
            del self._tries.get(key, [])[-1:]


def _limits(name: str, address: str | None, familiar: bool) -> dict[Hashable, int]:
    who = hash(name_key(name))  # A stranger chooses the name's length.
    if familiar:
        # A browser that this member has used before has tries of its own, which no stranger can use up.
        return {("familiar", who): TRIES}
    return {(who, address): TRIES, who: TRIES_FOR_A_NAME, address: TRIES_FOR_AN_ADDRESS}
