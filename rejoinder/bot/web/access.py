"""Who may call a route."""

import asyncio

from aiohttp import web

from rejoinder.bot.api_key import is_api_key
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.web.responses import RequestError

# Anything else cannot be an id, and is turned away before it reaches the database.
CONVERSATION = "/v1/conversations/{id:[A-Za-z0-9_-]+}"

_CHALLENGE = {"WWW-Authenticate": "Bearer"}


class Access:
    def __init__(self, api_key: str, store: ConversationStore) -> None:
        self._api_key = api_key
        self._store = store

    def require_key(self, request: web.Request) -> None:
        if not is_api_key(_bearer(request), self._api_key):
            raise RequestError("This route needs the API key, and that is not it.", 401, _CHALLENGE)

    def require_staff(self, request: web.Request) -> None:
        """Staff use the operator's key."""
        self.require_key(request)

    async def require_visitor(self, request: web.Request) -> None:
        await asyncio.to_thread(self._store.check_token, request.match_info["id"], _bearer(request))

    async def require_visitor_or_staff(self, request: web.Request) -> None:
        if not is_api_key(_bearer(request), self._api_key):
            await self.require_visitor(request)


def _bearer(request: web.Request) -> str:
    scheme, _, credential = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not credential.strip():
        raise RequestError('This route needs the header "Authorization: Bearer ...".', 401, _CHALLENGE)
    return credential.strip()
