"""Puts a conversation's messages in order, however their times are spelt."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache

from dateutil import parser

from rejoinder.knowledge.dialogs.formats.messages import Message
from rejoinder.knowledge.errors import FileError

_NUMBER = re.compile(r"\d+([.,]\d+)?(e\+?\d+)?", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"(?<![\d./:-])(\d\d?)([./-])(\d\d?)\2\d{2,4}(?![\d:])")
_TIME_OF_DAY = re.compile(r"\d\d?:[\d:.]+\s*([ap]\.?m\.?)?", re.IGNORECASE)
_NO_DATE = datetime(2000, 1, 1)
_DAY = 86_400
_ADVICE = "Write times like 2030-01-31 14:05, or delete the column to keep the file's order."


class Clock:
    """Learns from the whole file whether 01/02/2030 has the day or the month first."""

    def __init__(self) -> None:
        self._day_first: set[bool] = set()

    def observe(self, message: Message) -> None:
        if date := _DAY_AND_MONTH.search(message.time):
            if int(date[1]) > 12 or date[2] == ".":
                self._day_first.add(True)
            if int(date[3]) > 12:
                self._day_first.add(False)

    def ordered(self, messages: Sequence[Message]) -> list[Message]:
        readings = sorted(self._day_first or {False, True})
        orders = [_order(messages, day_first) for day_first in readings]
        as_written = list(range(len(messages)))
        if orders[0] != orders[-1]:
            # Files are mostly in order, or newest first, which settles it.
            orders = [order for order in orders if order in (as_written, as_written[::-1])]
            orders = [as_written] if as_written in orders else orders
        if not orders:
            raise FileError(
                f"{messages[0].place}: this conversation's order depends on whether its dates have the day "
                f"or the month first, and the file does not show which. {_ADVICE}"
            )
        return [messages[index] for index in orders[0]]


def _order(messages: Sequence[Message], day_first: bool) -> list[int]:
    known = [_seconds(message, day_first) for message in messages if message.time]
    if not known:
        return list(range(len(messages)))
    latest = max(known)
    if all(_TIME_OF_DAY.fullmatch(message.time) for message in messages if message.time):
        known = [each + _DAY if latest - each > _DAY / 2 else each for each in known]  # Past midnight.
    # A message without a time stays after the one above it.
    remaining, times = iter(known), [known[0]]
    for message in messages:
        times.append(next(remaining) if message.time else times[-1])
    del times[0]
    indexes = list(range(len(times)))
    newest_first = times[0] > times[-1] and times == sorted(times, reverse=True)
    return indexes[::-1] if newest_first else sorted(indexes, key=times.__getitem__)


def _seconds(message: Message, day_first: bool) -> float:
    try:
        return _parsed(message.time, day_first and bool(_DAY_AND_MONTH.search(message.time)))
    except (ValueError, OverflowError):
        raise FileError(f"{message.place}: its time cannot be read. {_ADVICE}") from None


@lru_cache(maxsize=4096)
def _parsed(text: str, day_first: bool) -> float:
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "."))  # Seconds, milliseconds, days or a count: all sort alike.
    moment = None
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
    moment = moment or parser.parse(
        text, default=_NO_DATE, dayfirst=day_first, tzinfos=lambda _, offset: offset or 0
    )
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
