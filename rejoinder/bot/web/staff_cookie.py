"""Knows a signed-in member of staff by their cookie, and refuses requests that another site forged."""

import asyncio

from aiohttp import hdrs, web
from yarl import URL

from rejoinder.bot.api_key import is_api_key
from rejoinder.bot.settings import Settings
from rejoinder.bot.staff.records import Account
from rejoinder.bot.staff.sign_ins import LIFETIME_SECONDS, SignIns, keyed_hash
from rejoinder.bot.web.responses import RequestError

ACCOUNT = web.RequestKey("account", Account)
CSRF_HEADER = "X-CSRF-Token"
CSRF_FIELD = "csrf"
READING = (hdrs.METH_GET, hdrs.METH_HEAD)
MARK_SECONDS = 365 * 24 * 3600


class StaffCookie:
    def __init__(self, settings: Settings, sign_ins: SignIns) -> None:
        self.sign_ins = sign_ins
        self._public_url = URL(settings.public_url or "")
        self._secure = self._public_url.scheme == "https"
        # Browsers let no other subdomain set a cookie with this prefix.
        self.name = "__Host-rejoinder-staff" if self._secure else "rejoinder-staff"

    def token(self, request: web.Request) -> str:
        return request.cookies.get(self.name, "")

    def set(self, response: web.StreamResponse, token: str) -> None:
        """An empty token deletes the cookie."""
        self._set(response, self.name, token, LIFETIME_SECONDS if token else 0)

    def mark(self, request: web.Request) -> str:
        return request.cookies.get(f"{self.name}-familiar", "")

    def set_mark(self, response: web.StreamResponse, mark: str) -> None:
        """It outlasts the sign-in, so that the throttle can tell this browser from a stranger's."""
        self._set(response, f"{self.name}-familiar", mark, MARK_SECONDS)

    def csrf_token(self, request: web.Request) -> str:
        return keyed_hash("csrf", self.token(request))

    async def account(self, request: web.Request) -> Account | None:
        token = self.token(request)
        return await asyncio.to_thread(self.sign_ins.account, token) if token else None

    def check_origin(self, request: web.Request) -> None:
        """Browsers name the page behind every socket and every request that changes something."""
        ours = [f"{scheme}://{request.host}" for scheme in ("http", "https")]
        if self._public_url.absolute:
            ours.append(str(self._public_url.origin()))
        if request.headers.get(hdrs.ORIGIN, ours[0]) not in ours:
            raise RequestError("This request came from another site. Behind a proxy, set public_url.", 403)

    def check_not_forged(self, request: web.Request, csrf_field: str = "") -> None:
        self.check_origin(request)
        offered = request.headers.get(CSRF_HEADER, csrf_field)
        if not (request.method in READING or is_api_key(offered, self.csrf_token(request))):
            raise RequestError("The CSRF token is missing or out of date. Reload the page.", 403)

    def _set(self, response: web.StreamResponse, name: str, value: str, age: int) -> None:
        # Not `Strict`, or a link from an alert would lead to the sign-in page.
        response.set_cookie(name, value, max_age=age, httponly=True, samesite="Lax", secure=self._secure)


async def read_form(request: web.Request) -> dict[str, str]:
    """The text fields of a form."""
    try:
        fields = await request.post()
    except (ValueError, LookupError, web.RequestPayloadError):
        raise RequestError("The form is cut short or does not match its encoding.") from None
    return {name: value for name, value in fields.items() if isinstance(value, str)}
