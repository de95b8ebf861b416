"""The teach page: one step from a conversation to an entry, or to one more wording of an entry."""

import asyncio
from collections.abc import Mapping

from aiohttp import web

from rejoinder.bot.batching import BusyError
from rejoinder.bot.skills.faq import skill as faq
from rejoinder.bot.teaching.drafts import Draft, draft_from
from rejoinder.bot.web.console.knowledge_bench import Bench, whole_number
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.web.staff_cookie import read_form
from rejoinder.knowledge.errors import EditError
from rejoinder.knowledge.records import FaqEntry

TEACH = "/console/teach"
_MOST_NEAREST = 5


def routes(console: Console) -> web.RouteTableDef:
    routes, bench = web.RouteTableDef(), Bench(console)

    async def draft(request: web.Request) -> Draft:
        query = request.query
        seq = whole_number(query.get("seq"), "seq")
        question = whole_number(query["question"], "question") if "question" in query else None
        try:
            return await asyncio.to_thread(
                draft_from, console.engine, query.get("conversation", ""), seq, question
            )
        except EditError as error:
            raise RequestError(str(error), 404) from None

    async def nearest(fields: Mapping[str, str], reply: str = "") -> list[FaqEntry]:
        """Those that staff search for. Else the one that they sent, and the bot's own candidates."""
        if fields.get("find", "").strip():
            return (await asyncio.to_thread(bench.catalogue.search, fields["find"]))[:_MOST_NEAREST]
        by_id, answers = await asyncio.to_thread(bench.catalogue.by_id), (reply, fields.get("answer"))
        ids = [entry.id for entry in by_id.values() if entry.answer in answers]
        try:
            decision = await bench.try_question(fields.get("question", ""))
            ids += [each.id for each in decision.candidates if each.skill == faq.NAME and each.id in by_id]
        except (BusyError, RequestError):
            pass  # The form works without them, and the search still finds any entry.
        return [by_id[each] for each in dict.fromkeys(ids)][:_MOST_NEAREST]

    async def form_page(
        request: web.Request, typed: Mapping[str, str] | None = None, error: EditError | None = None
    ) -> web.Response:
        drafted = await draft(request)
        lesson = drafted.lesson
        fields = typed or {"question": lesson.question.text, "answer": lesson.answer.text}
        entries = await nearest(fields, lesson.answer.original)
        bench.expect_new_entry()
        return bench.form(request, "teach/form.html", error, draft=drafted, fields=fields, entries=entries)

    @routes.get(TEACH)
    async def show(request: web.Request) -> web.Response:
        return await form_page(request)

    @routes.post(f"{TEACH}/nearest")
    async def show_nearest(request: web.Request) -> web.Response:
        return console.render(request, "teach/nearest.html", entries=await nearest(await read_form(request)))

    @routes.post(TEACH)
    async def approve(request: web.Request) -> web.Response:
        form, staff = await read_form(request), console.staff(request).name
        await draft(request)  # A conversation erased since the form was opened teaches nothing.
        question = form.get("question", "")
        try:
            if "entry" in form:
                change = await asyncio.to_thread(bench.editor.add_phrasing, staff, form["entry"], question)
                text = "Taught: the entry has the customer's wording now."
            else:
                answer, link = form.get("answer", ""), form.get("link", "")
                change = await asyncio.to_thread(bench.editor.create, staff, [question], answer, link)
                text = "Taught: the bot has a new entry."
        except EditError as error:
            return await form_page(request, form, error)
        return bench.done(request, text, change, conversation=request.query["conversation"])

    return routes
