"""The knowledge page: the entries, a box to try a question, and the history of changes."""

import asyncio
import math

from aiohttp import web

from rejoinder.bot.web.console import knowledge_entry, knowledge_sources
from rejoinder.bot.web.console.knowledge_bench import (
    KNOWLEDGE,
    PAGE_SIZE,
    Bench,
    conversation_page,
    whole_number,
)
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.web.staff_cookie import read_form
from rejoinder.knowledge.errors import EditError

HISTORY = f"{KNOWLEDGE}/history"


def routes(console: Console) -> web.RouteTableDef:
    routes, bench = web.RouteTableDef(), Bench(console)
    knowledge_entry.add_routes(routes, bench)
    knowledge_sources.add_routes(routes, bench)

    @routes.get(KNOWLEDGE)
    async def entries(request: web.Request) -> web.Response:
        query = request.query.get("q", "")
        found = await asyncio.to_thread(bench.catalogue.search, query)
        pages = max(math.ceil(len(found) / PAGE_SIZE), 1)
        page = min(_page(request), pages)
        shown = found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        context = {"entries": shown, "total": len(found), "page": page, "pages": pages, "query": query}
        return console.render(request, "knowledge/entries.html", **context)

    @routes.post(f"{KNOWLEDGE}/try")
    async def try_question(request: web.Request) -> web.Response:
        text = (await read_form(request)).get("text", "")
        if not text.strip():
            raise RequestError("Write a question to try.")
        is_current = await console.desk.answerer.ready()
        decision = await bench.try_question(text)
        return console.render(request, "knowledge/tried.html", decision=decision, is_current=is_current)

    @routes.get(HISTORY)
    async def history(request: web.Request) -> web.Response:
        page = _page(request)
        changes = await asyncio.to_thread(bench.history.latest, PAGE_SIZE + 1, (page - 1) * PAGE_SIZE)
        context = {"changes": changes[:PAGE_SIZE], "page": page, "more": len(changes) > PAGE_SIZE}
        return console.render(request, "knowledge/history.html", **context)

    @routes.post(f"{KNOWLEDGE}/undo")
    async def undo(request: web.Request) -> web.Response:
        form, staff = await read_form(request), console.staff(request)
        number = whole_number(form.get("change"), "change")
        back = conversation_page(form["conversation"]) if form.get("conversation") else HISTORY
        found = await asyncio.to_thread(bench.history.latest, 1, number=number)
        if any(change.is_of_a_source for change in found) and not staff.is_admin:
            raise RequestError("Only an admin can undo an upload or the removal of a source.", 403)
        try:
            await asyncio.to_thread(bench.history.undo, number, staff.name)
        except EditError as error:
            return console.redirect(request, back, str(error), "danger")
        return console.redirect(request, back, "Undone.")

    return routes


def _page(request: web.Request) -> int:
    return whole_number(request.query.get("page", "1"), "page")
