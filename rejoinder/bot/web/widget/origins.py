"""Which sites' pages may call the visitor's routes."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from rejoinder.bot.settings import Settings
from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.web.widget.identity import IDENTITY_HEADER

# No preflight allows this header, so a browser sends it only to the page's own origin.
# It vouches for the chat page behind a proxy that rewrites Host.
_OWN_PAGE_HEADER = "Rejoinder-Same-Origin"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {IDENTITY_HEADER}",
    "Access-Control-Max-Age": "600",
}


def guard_origins(app: web.Application, settings: Settings, paths: Iterable[str]) -> None:
    """Refuses other sites on these routes, and gives CORS headers to those in `widget.origins`."""
    guarded = re.compile("|".join(re.sub(r"\{.*?\}", "[^/]+", path) for path in paths))

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        if origin is None or not guarded.fullmatch(request.path):
            return await handler(request)
        if origin in settings.widget.origins:
            is_preflight = request.method == "OPTIONS"
            return web.Response(status=204, headers=_PREFLIGHT) if is_preflight else await handler(request)
        if not _is_own(request, origin, settings.public_url):
            raise RequestError(
                f"Pages at {origin[:200]!r} may not use this chat. Add that origin to the setting "
                "widget.origins, or set public_url if it is this server's own address.",
                403,
            )
        return await handler(request)

    # Not in the middleware, since errors need the headers too and become responses further out.
    async def allow(request: web.Request, response: web.StreamResponse) -> None:
        origin = request.headers.get("Origin")
        if origin in settings.widget.origins and guarded.fullmatch(request.path):
            response.headers.update({"Access-Control-Allow-Origin": origin, "Vary": "Origin"})

    app.middlewares.append(check)
    app.on_response_prepare.append(allow)


def _is_own(request: web.Request, origin: str, public_url: str | None) -> bool:
    headers = request.headers
    if headers.get("Sec-Fetch-Site") == "same-origin" or _OWN_PAGE_HEADER in headers:
        return True
    # The scheme is not compared, since a proxy ends TLS.
    hosts = (request.host, headers.get("X-Forwarded-Host", ""), urlsplit(public_url or "").netloc)
    return origin.partition("://")[2] in {host.lower() for host in hosts if host}
