"""What a visitor does: start a conversation, write in it and read it."""

import asyncio

from aiohttp import web

from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.conversations.turns import Turns
from rejoinder.bot.conversations.write_thread import to_write_thread
from rejoinder.bot.settings import Settings
from rejoinder.bot.web.access import CONVERSATION, Access
from rejoinder.bot.web.bodies import Body, CustomerMessage, MessagesQuery, read_body, read_query
from rejoinder.bot.web.responses import excerpt_response, json_response


def visitor_routes(
    settings: Settings, access: Access, store: ConversationStore, turns: Turns
) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    @routes.post("/v1/conversations")
    async def start(request: web.Request) -> web.Response:
        await read_body(request, Body, settings)
        return json_response(await to_write_thread(store.create))

    @routes.post(f"{CONVERSATION}/messages")
    async def send(request: web.Request) -> web.Response:
        await access.require_visitor(request)
        message = await read_body(request, CustomerMessage, settings)
        return excerpt_response(await turns.take(request.match_info["id"], message.text, message.client_id))

    @routes.get(f"{CONVERSATION}/messages")
    async def read(request: web.Request) -> web.Response:
        await access.require_visitor_or_staff(request)
        after = read_query(request, MessagesQuery).after
        return excerpt_response(await asyncio.to_thread(store.read, request.match_info["id"], after))

    return routes
