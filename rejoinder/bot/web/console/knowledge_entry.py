"""The form that writes, edits and deletes one entry."""

import asyncio
from collections.abc import Mapping

from aiohttp import web

from rejoinder.bot.web.console.knowledge_bench import KNOWLEDGE, PAGE_SIZE, Bench
from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.web.staff_cookie import read_form
from rejoinder.knowledge.editing import version_of
from rejoinder.knowledge.errors import EditError, StaleEditError

ENTRY = f"{KNOWLEDGE}/entry"  # The id is in the query, since a file may give it any characters.


def add_routes(routes: web.RouteTableDef, bench: Bench) -> None:
    async def form_page(
        request: web.Request, typed: Mapping[str, str] | None = None, error: EditError | None = None
    ) -> web.Response:
        """What was typed is never lost: if its entry is gone, it becomes the form for a new one."""
        entry_id = request.query.get("id", "")
        entry = (await asyncio.to_thread(bench.catalogue.by_id)).get(entry_id)
        if entry_id and not (entry or typed):
            raise RequestError("There is no such entry. The history shows whether it was deleted.", 404)
        stored, changes = {}, []
        if entry:
            questions, version = "\n".join(entry.questions), version_of(entry)
            stored = {"questions": questions, "answer": entry.answer, "link": entry.link, "version": version}
            changes = await asyncio.to_thread(bench.history.latest, PAGE_SIZE, entry_id=entry.id)
        fields = {**stored, **(typed or {})}
        if is_stale := isinstance(error, StaleEditError):  # The page now shows the colleague's version too.
            fields["version"] = stored.get("version")
        bench.expect_new_entry()
        context = {"entry": entry, "fields": fields, "changes": changes, "is_stale": is_stale}
        return bench.form(request, "knowledge/entry.html", error, **context)

    @routes.get(ENTRY)
    async def show(request: web.Request) -> web.Response:
        return await form_page(request)

    @routes.post(ENTRY)
    async def save(request: web.Request) -> web.Response:
        form, staff = await read_form(request), bench.console.staff(request).name
        entry_id, version = request.query.get("id"), form.get("version", "")
        content = (form.get("questions", "").splitlines(), form.get("answer", ""), form.get("link", ""))
        try:
            if not entry_id:
                change, text = await asyncio.to_thread(bench.editor.create, staff, *content), "Entry added."
            elif "delete" in form:
                change = await asyncio.to_thread(bench.editor.delete, staff, entry_id, version)
                text = "Entry deleted."
            else:
                change = await asyncio.to_thread(bench.editor.edit, staff, entry_id, version, *content)
                text = "Entry saved." if change else "Nothing was changed."
        except EditError as error:
            return await form_page(request, form, error)
        return bench.done(request, text, change, KNOWLEDGE)
