"""Reports by day, as charts and as CSV."""

import asyncio
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from aiohttp import web
from pydantic import Field

from rejoinder.bot.reports import charts
from rejoinder.bot.reports.counting import count
from rejoinder.bot.reports.export import as_csv
from rejoinder.bot.reports.figures import Figures
from rejoinder.bot.reports.period import MOST_DAYS, Period, PeriodError
from rejoinder.bot.web.bodies import Body, read_query
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError


class PeriodQuery(Body):
    days: int = Field(30, ge=1, le=MOST_DAYS)
    first: date | None = None
    last: date | None = None
    zone: str | None = None


def routes(console: Console) -> web.RouteTableDef:
    table = web.RouteTableDef()
    hours = console.settings.hours

    def period_of(request: web.Request) -> Period:
        query = read_query(request, PeriodQuery)
        if query.zone and query.zone not in _zones():
            raise RequestError("zone: must be the name of a time zone, such as Europe/Paris.")
        zone = hours.timezone if hours and not query.zone else ZoneInfo(query.zone or "UTC")
        recent = Period.ending_today(query.days, zone)
        return Period(query.first or recent.first, query.last or recent.last, zone)

    @table.get("/console/reports")
    async def page(request: web.Request) -> web.Response:
        try:
            period = await asyncio.to_thread(period_of, request)
        except PeriodError as error:
            return console.redirect(request, "/console/reports", str(error), "danger")
        days = await asyncio.to_thread(count, console.engine, period)
        return console.render(
            request,
            "reports/page.html",
            period=period,
            days=days,
            total=Figures.sum(days),
            budget=console.brain.standing().max_error,
            charts=charts,
            zones=_zones(),
            recent={each: Period.ending_today(each, period.zone) for each in (7, 30, 90)},
        )

    @table.get("/console/reports/export")
    async def export(request: web.Request) -> web.Response:
        try:
            period = await asyncio.to_thread(period_of, request)
        except PeriodError as error:
            raise RequestError(str(error)) from None
        text = await asyncio.to_thread(lambda: as_csv(period, count(console.engine, period)))
        download = f'attachment; filename="rejoinder-{period.first}-to-{period.last}.csv"'
        return web.Response(text=text, content_type="text/csv", headers={"Content-Disposition": download})

    return table


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())
