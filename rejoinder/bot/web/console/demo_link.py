"""The link that signs in to the demo's console. Only `rejoinder demo` has this route."""

import asyncio
import secrets

from aiohttp import web

from rejoinder.bot.api_key import is_api_key
from rejoinder.bot.web.console.guard import DEMO_SIGN_IN, HOME
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError

DEMO_ADMIN = "Demo"
DEMO_ROUTE = "demo"


def routes(console: Console, demo_token: str) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    def sign_in() -> str:
        if not console.accounts.find(DEMO_ADMIN):
            console.accounts.add(DEMO_ADMIN, secrets.token_urlsafe(32), "admin")
        return console.cookie.sign_ins.without_password(DEMO_ADMIN) or ""

    @routes.get(DEMO_SIGN_IN, name=DEMO_ROUTE)
    async def follow(request: web.Request) -> web.Response:
        if not is_api_key(request.query.get("token", ""), demo_token):
            raise RequestError("This link is not the running demo's. Use the one that it printed.", 403)
        response = console.redirect(request, HOME)
        console.cookie.set(response, await asyncio.to_thread(sign_in))
        return response

    return routes
