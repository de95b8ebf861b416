"""An admin sets the error budget on the curve of wrong answers against coverage."""

import asyncio
from typing import Any

from aiohttp import web

from rejoinder.bot.budget.calibration import default_threshold
from rejoinder.bot.budget.curve import curve, point_at
from rejoinder.bot.budget.evidence import FEWEST_AFTER_DRIFT
from rejoinder.bot.budget.fitting import counted
from rejoinder.bot.budget.refitter import Refitter
from rejoinder.bot.conversations.write_thread import to_write_thread
from rejoinder.bot.replay.report.charts import Axis
from rejoinder.bot.web.console.shell import Console, admin_only
from rejoinder.bot.web.responses import RequestError, json_response
from rejoinder.bot.web.staff_cookie import read_form
from rejoinder.scorers.risk import RISK, answers_needed

REFITTER = web.AppKey("refitter", Refitter)

_PAGE = "/console/budget"
_LEAST_PERCENT, _MOST_PERCENT = 0.1, 50


def routes(console: Console) -> web.RouteTableDef:
    table = web.RouteTableDef()

    def state(refitter: Refitter) -> dict[str, Any]:
        """The page is drawn again when `stamp` changes."""
        working, standing = refitter.is_working, console.brain.standing()
        stamp = hash((working, standing, id(refitter.evidence), refitter.problem))
        return {"working": working, "done": refitter.progress or 0, "stamp": str(stamp)}

    def outlook(refitter: Refitter, budget: float) -> dict[str, object]:
        """What saving this budget would give."""
        evidence = refitter.evidence
        result = evidence.fit(budget, budget) if evidence else None
        return {
            "budget": budget,
            "result": result,
            "point": result and point_at(result.counted, result.calibration.threshold),
            "aim_threshold": default_threshold(budget),
            "answers_needed": answers_needed(budget),
            "certainty": 1 - RISK,
        }

    def overview(refitter: Refitter) -> dict[str, object]:
        refitter.measure_soon()
        # The state comes first, so that the page notices a fit that ends while it is being drawn.
        before, standing, evidence = state(refitter), console.brain.standing(), refitter.evidence
        outcomes = counted(evidence.outcomes) if evidence else []
        points = curve(outcomes)
        worst = points[-1].wrong.high if points else 0
        return outlook(refitter, standing.max_error) | {
            "state": before,
            "standing": standing,
            "evidence": evidence,
            "problem": refitter.problem,
            "points": points if points and points[0].answerable else [],
            "present": point_at(outcomes, standing.gate.threshold),
            "x": Axis.reaching(1, "Coverage"),
            "y": Axis.reaching(min(max(worst * 1.2, standing.max_error * 2, 0.1), 1), "Wrong answers"),
            "setting": console.settings.max_error,
            "limits": (_LEAST_PERCENT, _MOST_PERCENT),
            "fewest_after_drift": FEWEST_AFTER_DRIFT,
        }

    @table.get(_PAGE)
    @admin_only
    async def page(request: web.Request) -> web.Response:
        await console.desk.answerer.require_loaded()
        context = await asyncio.to_thread(overview, request.app[REFITTER])
        return console.render(request, "budget/page.html", **context)

    @table.get(f"{_PAGE}/state")
    @admin_only
    async def poll(request: web.Request) -> web.Response:
        return json_response(state(request.app[REFITTER]))

    @table.get(f"{_PAGE}/outlook")
    @admin_only
    async def preview(request: web.Request) -> web.Response:
        budget = _share(request.query.get("percent", ""))
        context = await asyncio.to_thread(outlook, request.app[REFITTER], budget)
        return console.render(request, "budget/outlook.html", **context)

    @table.post(_PAGE)
    @admin_only
    async def save(request: web.Request) -> web.Response:
        form = await read_form(request)
        budget = None if "withdraw" in form else _share(form.get("percent", ""))
        await to_write_thread(console.brain.budget.choose, budget)
        calibration = console.brain.standing().calibration
        if not (calibration and calibration.drifted):  # Setting the old labels aside takes its own button.
            request.app[REFITTER].fit_soon()
        percent = (budget or console.settings.max_error) * 100
        return console.redirect(request, _PAGE, f"The budget is now {percent:g}% wrong answers.")

    @table.post(f"{_PAGE}/fit")
    @admin_only
    async def fit_now(request: web.Request) -> web.Response:
        request.app[REFITTER].fit_soon()
        return console.redirect(request, _PAGE)

    return table


def _share(percent: str) -> float:
    refusal = RequestError(f"The budget must be a percentage from {_LEAST_PERCENT} to {_MOST_PERCENT}.")
    try:
        number = float(percent)
    except ValueError:
        raise refusal from None
    if not _LEAST_PERCENT <= number <= _MOST_PERCENT:
        raise refusal
    return round(number / 100, 5)
