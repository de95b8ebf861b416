"""What staff do: work the queue."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.records import Status
from rejoinder.bot.conversations.write_thread import to_write_thread
from rejoinder.bot.settings import Settings
from rejoinder.bot.web.access import CONVERSATION, Access
from rejoinder.bot.web.bodies import QueueQuery, StaffReply, read_body, read_query
from rejoinder.bot.web.responses import excerpt_response, json_response


def staff_routes(settings: Settings, access: Access, queue: HandoffQueue) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    async def change_status(
        request: web.Request, change: Callable[[str, str | None], Status]
    ) -> web.Response:
        staff = access.require_staff(request)
        return json_response({"status": await to_write_thread(change, request.match_info["id"], staff)})

    @routes.get("/v1/handoffs")
    async def handoffs(request: web.Request) -> web.Response:
        access.require_staff(request)
        query = read_query(request, QueueQuery)
        page = await asyncio.to_thread(
            queue.page, status=query.status, offset=query.offset, limit=query.limit
        )
        return json_response(page)

    @routes.post(f"{CONVERSATION}/claim")
    async def claim(request: web.Request) -> web.Response:
        return await change_status(request, queue.claim)

    @routes.post(f"{CONVERSATION}/reply")
    async def reply(request: web.Request) -> web.Response:
        staff = access.require_staff(request)
        body = await read_body(request, StaffReply, settings)
        sent = await to_write_thread(queue.reply, request.match_info["id"], body.text, staff, body.client_id)
        return excerpt_response(sent)

    @routes.post(f"{CONVERSATION}/release")
    async def release(request: web.Request) -> web.Response:
        return await change_status(request, queue.release)

    @routes.post(f"{CONVERSATION}/resolve")
    async def resolve(request: web.Request) -> web.Response:
        return await change_status(request, queue.resolve)

    return routes
