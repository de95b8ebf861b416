"""Adds the console to the application."""

from pathlib import Path

from aiohttp import web

from rejoinder.bot.web.console import (
    budget,
    demo_link,
    inbox,
    knowledge,
    privacy,
    reports,
    review,
    signing_in,
    staff,
    teach,
)
from rejoinder.bot.web.console.guard import HOME, STATIC, add_headers, errors_as_pages, requiring_sign_in
from rejoinder.bot.web.console.shell import Console

PAGES = (signing_in, inbox, knowledge, teach, review, reports, budget, staff, privacy)
CONSOLE = web.AppKey("console", Console)


def add_console(app: web.Application, console: Console, demo_token: str | None) -> None:
    async def home(request: web.Request) -> web.Response:
        return console.redirect(request, HOME)

    app[CONSOLE] = console
    # On either side of the middleware that turns errors into JSON.
    app.middlewares.insert(0, errors_as_pages(console))
    app.middlewares.append(requiring_sign_in(console))
    app.on_response_prepare.append(add_headers)
    app.router.add_static(STATIC, Path(__file__).parent / "static")
    app.add_routes([web.get("/console", home), web.get("/console/", home)])
    for page in PAGES:
        app.add_routes(page.routes(console))
    if demo_token:
        app.add_routes(demo_link.routes(console, demo_token))
