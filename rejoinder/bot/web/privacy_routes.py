"""Export and erasure over the API."""

import asyncio

from aiohttp import web

from rejoinder.bot.conversations.desk import Desk
from rejoinder.bot.conversations.errors import UnknownConversationError
from rejoinder.bot.privacy import subjects
from rejoinder.bot.privacy.erasure_thread import ErasureThread
from rejoinder.bot.privacy.export import export
from rejoinder.bot.web.access import CONVERSATION, Access
from rejoinder.bot.web.bodies import Body, Storable, read_body
from rejoinder.bot.web.responses import json_response


class Customer(Body):
    """In the body, since proxies log addresses."""

    customer: Storable


def privacy_routes(desk: Desk, access: Access, eraser: ErasureThread) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    async def customer(request: web.Request) -> subjects.Subject:
        access.require_admin(request)
        return subjects.customer((await read_body(request, Customer, desk.settings)).customer)

    @routes.get(f"{CONVERSATION}/export")
    async def export_conversation(request: web.Request) -> web.Response:
        access.require_admin(request)
        found = await asyncio.to_thread(export, desk.engine, subjects.conversation(request.match_info["id"]))
        if not found:
            raise UnknownConversationError
        return json_response({"conversations": found})

    @routes.delete(CONVERSATION)
    async def erase_conversation(request: web.Request) -> web.Response:
        access.require_staff(request)
        erasure = await eraser.erase(subjects.conversation(request.match_info["id"]))
        if not erasure.erased:
            raise UnknownConversationError
        return web.Response(status=204)

    @routes.post("/v1/customers/export")
    async def export_customer(request: web.Request) -> web.Response:
        return json_response(
            {"conversations": await asyncio.to_thread(export, desk.engine, await customer(request))}
        )

    @routes.post("/v1/customers/erase")
    async def erase_customer(request: web.Request) -> web.Response:
        return json_response(await eraser.erase(await customer(request)))

    return routes
