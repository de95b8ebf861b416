"""A report as CSV."""

import csv
import io
from collections.abc import Sequence

from rejoinder.bot.reports.figures import COUNTS, Figures
from rejoinder.bot.reports.period import Period

_MEASURES = ("first_reply_median_seconds", "first_reply_p90_seconds", "wrong_rate", "wrong_low", "wrong_high")


def as_csv(period: Period, days: Sequence[Figures]) -> str:
    """No cell can be a formula: each is a date, a number from zero up, or a heading that we begin."""
    reasons = sorted({reason for day in days for reason in day.reasons})
    text = io.StringIO()
    # Quoted, since some spreadsheets start a new cell at a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["day", *COUNTS, *_MEASURES, *(f"handoffs_{reason}" for reason in reasons)])
    for date, day in zip(period.days, days, strict=True):
        wrong = day.wrong_rate()
        shares = [None] * 3 if wrong.value is None else [wrong.value, wrong.low, wrong.high]
        measures = [
            None if each is None else round(each, 4) for each in (day.wait(50), day.wait(90), *shares)
        ]
        counts = [day.counts[name] for name in COUNTS]
        writer.writerow([date.isoformat(), *counts, *measures, *(day.reasons[each] for each in reasons)])
    return text.getvalue()
