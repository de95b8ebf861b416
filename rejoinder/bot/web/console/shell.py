"""What every page of the console is built with."""

import functools
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Literal, TypeVar

from aiohttp import web
from cachetools import TTLCache
from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from rejoinder.bot import markup
from rejoinder.bot.brain import Brain
from rejoinder.bot.conversations.desk import Desk
from rejoinder.bot.privacy.erasure_thread import ErasureThread
from rejoinder.bot.staff.accounts import Accounts
from rejoinder.bot.staff.records import Account
from rejoinder.bot.web.access import require_admin_account
from rejoinder.bot.web.staff_cookie import ACCOUNT, CSRF_FIELD, StaffCookie

Tone = Literal["success", "warning", "danger"]
Reply = TypeVar("Reply", bound=web.StreamResponse)


class Console:
    def __init__(self, desk: Desk, brain: Brain, cookie: StaffCookie, eraser: ErasureThread) -> None:
        self.desk = desk
        self.brain = brain
        self.settings = desk.settings
        self.engine = desk.engine
        self.cookie = cookie
        self.eraser = eraser
        self.accounts = Accounts(desk.settings, desk.engine, changes=desk.changes)
        self.templates = _templates()
        self._flashes: TTLCache[str, list[tuple[str, Tone]]] = TTLCache(maxsize=1000, ttl=60)

    def staff(self, request: web.Request) -> Account:
        return request[ACCOUNT]

    def render(self, request: web.Request, template: str, /, **context: object) -> web.Response:
        """Templates also get `request`, `staff`, `csrf_token` and `csrf_field`."""
        csrf_token = self.cookie.csrf_token(request)
        shared = {
            "request": request,
            "staff": request.get(ACCOUNT),
            "csrf_token": csrf_token,
            "csrf_field": Markup('<input type="hidden" name="{}" value="{}">').format(CSRF_FIELD, csrf_token),
            # Only a whole page takes them, not a fragment that a script fetched meanwhile.
            "take_flashes": lambda: self._flashes.pop(csrf_token, []),
        }
        page = self.templates.get_template(template).render(shared | context)
        return web.Response(body=page.encode(errors="replace"), content_type="text/html", charset="utf-8")

    def flash(self, request: web.Request, text: str, tone: Tone = "success") -> None:
        """Shows the text at the top of the next page that this browser opens."""
        self._flashes.setdefault(self.cookie.csrf_token(request), []).append((text, tone))

    def redirect(
        self, request: web.Request, location: str, flash: str | None = None, tone: Tone = "success"
    ) -> web.Response:
        if flash:
            self.flash(request, flash, tone)
        return web.Response(status=303, headers={"Location": location})


def admin_only(
    handler: Callable[[web.Request], Awaitable[Reply]],
) -> Callable[[web.Request], Awaitable[Reply]]:
    """Goes below `@routes.get(...)`."""

    @functools.wraps(handler)
    async def guarded(request: web.Request) -> Reply:
        require_admin_account(request)
        return await handler(request)

    return guarded


@functools.cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"markdown": markup.render, "time": _time}
    templates.tests["safe_link"] = markup.is_safe_link
    return templates


def _time(when: float | datetime, form: str = "full") -> Markup:
    """console.js rewrites it in the reader's time zone, as `full`, `date`, `clock` or `ago`."""
    moment = when.astimezone(UTC) if isinstance(when, datetime) else datetime.fromtimestamp(when, UTC)
    return Markup('<time datetime="{}" data-form="{}">{}</time>').format(
        moment.isoformat(timespec="seconds"), form, f"{moment:%Y-%m-%d %H:%M} UTC"
    )
