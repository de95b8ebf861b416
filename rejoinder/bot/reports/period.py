"""The days that a report covers."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rejoinder.errors import RejoinderError

MOST_DAYS = 366
_EARLIEST, _LATEST = date(2000, 1, 1), date(2999, 12, 31)


class PeriodError(RejoinderError):
    """Choose other dates."""


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date
    zone: ZoneInfo

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise PeriodError("The first day comes after the last.")
        if self.first < _EARLIEST or self.last > _LATEST:
            raise PeriodError(f"Choose days from {_EARLIEST.year} to {_LATEST.year}.")
        if (self.last - self.first).days >= MOST_DAYS:
            raise PeriodError(f"A report covers at most {MOST_DAYS} days.")

    @classmethod
    def ending_today(cls, days: int, zone: ZoneInfo) -> "Period":
        today = datetime.now(zone).date()
        return cls(today - timedelta(days - 1), today, zone)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(each) for each in range((self.last - self.first).days + 1)]

    @property
    def midnights(self) -> list[float]:
        """One more than there are days. A day on which the clocks change is not 24 hours long."""
        days = [*self.days, self.last + timedelta(1)]
        return [datetime.combine(day, time(), self.zone).timestamp() for day in days]
