"""The widget's script, and the page at `/`: a full-page chat, or the demo's sample shop."""

import gzip
import hashlib
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Template

from rejoinder.bot.demo import QUESTIONS
from rejoinder.bot.demo import page as shop
from rejoinder.bot.settings import Settings
from rejoinder.bot.web.widget.script import widget_script

_STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "cross-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}


def page_routes(settings: Settings, demo: bool = False) -> list[web.RouteDef]:
    widget = shop.styled(settings.widget) if demo else settings.widget
    template = Template(
        (shop.TEMPLATE if demo else _STATIC / "chat.html").read_text("utf-8"), autoescape=True
    )
    routes = [
        web.get("/", _serving(template.render(widget=widget, questions=QUESTIONS), "text/html")),
        web.get(
            "/widget.js", _serving(widget_script(widget, settings.max_message_length), "text/javascript")
        ),
    ]
    for file in (_STATIC / "icon.svg", *(shop.FILES if demo else ())):
        routes.append(web.get(f"/static/{file.name}", _serving(file.read_text("utf-8"), _TYPES[file.suffix])))
    return routes


def _serving(text: str, content_type: str) -> Handler:
    plain = text.encode()
    compressed, version = gzip.compress(plain), hashlib.sha256(plain).hexdigest()[:20]
    headers = {**_HEADERS, "ETag": f'W/"{version}"', "Content-Type": f"{content_type}; charset=utf-8"}

    async def handler(request: web.Request) -> web.Response:
        if any(tag.value == version for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=compressed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=plain, headers=headers)

    return handler
