"""The inbox. Its address holds all its state, and with `part` gives one part of the page alone."""

import asyncio
from typing import Annotated, Literal

from aiohttp import web
from pydantic import Field
from yarl import URL

from rejoinder.bot.conversations.records import SERVER_NAME
from rejoinder.bot.inbox import dossier, lists
from rejoinder.bot.web.bodies import MAX_INTEGER, Body, read_query
from rejoinder.bot.web.console import inbox_actions, inbox_live
from rejoinder.bot.web.console.shell import Console

MAX_SEARCH_LENGTH = 200

Position = Annotated[int, Field(gt=0, le=MAX_INTEGER)]


class ListQuery(Body):
    tab: lists.Tab = "waiting"
    q: str = Field("", max_length=MAX_SEARCH_LENGTH)
    time: float | None = Field(None, allow_inf_nan=False)
    after: str = Field("", pattern=r"^[A-Za-z0-9_-]*$")
    before: Position | None = None


class InboxQuery(ListQuery):
    part: Literal["page", "list", "conversation"] = "page"
    since: Position | None = None


def routes(console: Console) -> web.RouteTableDef:
    table = web.RouteTableDef()

    @table.get("/console/inbox")
    @table.get(inbox_actions.CONVERSATION)
    async def inbox(request: web.Request) -> web.Response:
        query, opened = read_query(request, InboxQuery), request.match_info.get("id")
        context = await asyncio.to_thread(_read, console, console.staff(request).name, query, opened)
        kept = query.model_dump(include=set(ListQuery.model_fields), exclude_defaults=True)

        def address(conversation: str | None, **arguments: str | float) -> str:
            """Without a `tab`, it keeps the list as it is."""
            path = f"/console/conversations/{conversation}" if conversation else "/console/inbox"
            return str(URL(path).with_query(arguments if "tab" in arguments else kept | arguments))

        changes = console.desk.changes
        response = console.render(
            request,
            f"inbox/{query.part}.html",
            query=query,
            opened=opened,
            address=address,
            server_name=SERVER_NAME,
            max_search_length=MAX_SEARCH_LENGTH,
            online=changes.staff_online(),
            customer_typing=opened and changes.customer_typing(opened),
            staff_typing=changes.staff_typing(opened) if opened else [],
            **context,
        )
        if opened and query.part == "page" and not context["dossier"]:
            response.set_status(404)
        return response

    inbox_actions.add_routes(table, console)
    inbox_live.add_routes(table, console)
    return table


def _read(console: Console, staff: str, query: InboxQuery, opened: str | None) -> dict[str, object]:
    context: dict[str, object] = {}
    with console.engine.connect() as connection:
        if query.part != "conversation":
            context["counts"] = lists.counts(connection, staff)
            context["page"] = (
                lists.of_search(connection, query.q, query.before)
                if query.q
                else lists.of_tab(connection, query.tab, staff, query.time, query.after)
            )
        if query.part != "list" and opened:
            context["dossier"] = dossier.read(connection, opened, query.since)
    return context | {"accounts": console.accounts.all() if context.get("dossier") else []}
