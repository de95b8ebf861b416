"""Turns dates, as people and programs spell them, into ISO 8601."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from dateutil import parser

from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.text import one_line, quoted

_DAY_AND_MONTH = re.compile(r"(?<![\d./:-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?\d{2,4}(?![\d:])")
_ZONE_HOURS = {
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
    **{"BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10, "AEDT": 11},
}
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_ADVICE = "Write dates like 2030-01-31."


class AmbiguousDateError(DocumentError):
    """It could have the day or the month first."""


class Calendar:
    """Learns from all of a file's dates whether 03/04/2030 has the day or the month first."""

    def __init__(self, dates: Iterable[str] = ()) -> None:
        self._day_first = {order for date in dates for order in _orders_shown(date)}

    def iso(self, text: str) -> str:
        text = one_line(text[:100])
        orders = _orders_shown(text) or self._day_first or {False, True}
        try:
            readings = {_parse(text, order) for order in (orders if _DAY_AND_MONTH.search(text) else [False])}
            if len(readings) == 1:
                return _written(readings.pop())
        except (ValueError, ArithmeticError):
            raise DocumentError(f"the date {quoted(text)} cannot be read. {_ADVICE}") from None
        raise AmbiguousDateError(
            f"the date {quoted(text)} could have the day or the month first, and the file does not show "
            f"which. {_ADVICE}"
        )


def first_date(candidates: Iterable[str | None]) -> str | None:
    """For metadata, where a date that cannot be read is as good as none."""
    for candidate in filter(None, candidates):
        with suppress(DocumentError):
            return Calendar().iso(candidate)
    return None


def _orders_shown(text: str) -> set[bool]:
    date = _DAY_AND_MONTH.search(text[:100])
    if date and int(date[3]) > 12:
        return {False}
    return {True} if date and (int(date[1]) > 12 or date[2] == ".") else set()


def _parse(text: str, day_first: bool) -> datetime:
    if re.fullmatch(r"\d{5}(\.\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
    if re.fullmatch(r"\d{9,10}(\.\d+)?|\d{13}", text):
        return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
    # As in POSIX, the parser takes "GMT+2" to be west of Greenwich.
    text = re.sub(r"(GMT|UTC) ?(?=[+-]\d)|\(.*\)$", "", text)
    # It also fills in whatever is missing, which shows when it is given two different fillings.
    one, other = (
        parser.parse(text, default=filling, dayfirst=day_first, tzinfos=_zone_offset)
        for filling in (datetime(2000, 1, 1), datetime(2004, 3, 3))
    )
    if one != other or one.year < 1000:
        raise ValueError(text)
    return one


def _zone_offset(name: str | None, offset: int | None) -> int | None:
    return _ZONE_HOURS.get(name, 0) * 3600 if name and offset is None else offset


def _written(moment: datetime) -> str:
    if moment.tzinfo is None and moment.time() == time():
        return moment.date().isoformat()
    return f"{moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
