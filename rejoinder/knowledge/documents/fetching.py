"""Fetches a web address within limits of time and size, and keeps out of private networks."""

import asyncio
import os
import socket
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp
from yarl import URL

from rejoinder.knowledge.documents.addresses import is_public, web_address
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes

MAX_REDIRECTS = 5
_REDIRECTS = (301, 302, 303, 307, 308)
_NOT_PUBLIC = "it leads to an address that is not public, so it was not followed."


@dataclass(frozen=True, slots=True)
class Fetched:
    url: URL  # After redirects.
    data: bytes | None  # None where the server says that nothing has changed.
    headers: Mapping[str, str]
    private: bool  # Whether the first server was on a private network.


@dataclass(frozen=True, slots=True)
class Fetcher:
    seconds: float = 60
    max_bytes: int = MAX_FILE_BYTES
    is_public: Callable[[str], bool] = is_public

    async def fetch(self, url: URL, *, private: bool, conditions: Mapping[str, str] | None = None) -> Fetched:
        """`private` lets it start on a private network. Once outside, no redirect leads back in.

        Errors do not name the address, which may hold credentials.
        """
        try:
            async with asyncio.timeout(self.seconds):
                return await self._follow(url, private, conditions or {})
        except TimeoutError:
            raise DocumentError(f"it took more than {self.seconds:g} seconds.") from None
        except (aiohttp.ClientError, ValueError) as error:
            raise DocumentError(_cause(error)) from None

    async def _follow(self, start: URL, private: bool, conditions: Mapping[str, str]) -> Fetched:
        url, hops = start, []
        for _ in range(MAX_REDIRECTS + 1):
            gate = _Gate(self.is_public, private)
            response, data = await self._get(url, gate, conditions)
            private = private and not gate.went_public
            hops.append(private)
            if response.status == 200 or (response.status == 304 and conditions):
                return Fetched(url, data, response.headers, hops[0])
            if response.status not in _REDIRECTS or "Location" not in response.headers:
                raise DocumentError(f"the server answered with status {response.status}.")
            try:
                url = web_address(str(url.with_user(None).join(URL(response.headers["Location"]))))
            except (DocumentError, ValueError):
                raise DocumentError(
                    "it redirects to something that is not an http or https address."
                ) from None
            if url.origin() in (start.origin(), start.origin().with_scheme("https")):
                url = url.with_user(start.user).with_password(start.password) if start.user else url
        raise DocumentError(f"it redirects more than {MAX_REDIRECTS} times.")

    async def _get(
        self, url: URL, gate: "_Gate", conditions: Mapping[str, str]
    ) -> tuple[aiohttp.ClientResponse, bytes | None]:
        # A new connection for each request, and no proxy, so that the gate sees every address.
        connector = aiohttp.TCPConnector(socket_factory=gate.open)
        try:
            async with (
                aiohttp.ClientSession(connector=connector, headers={"User-Agent": "Rejoinder"}) as session,
                session.get(url, headers=conditions, allow_redirects=False) as response,
            ):
                return response, await self._body(response) if response.status == 200 else None
        except aiohttp.ClientConnectorError:
            if gate.refused:
                raise DocumentError(_NOT_PUBLIC) from None
            raise

    async def _body(self, response: aiohttp.ClientResponse) -> bytes:
        too_large = DocumentError(f"it is larger than {megabytes(self.max_bytes)}.")
        if (response.content_length or 0) > self.max_bytes:
            raise too_large
        data = bytearray()
        async for chunk in response.content.iter_any():  # Decompressed, a piece at a time.
            data += chunk
            if len(data) > self.max_bytes:
                raise too_large
        return bytes(data)


@dataclass(slots=True)
class _Gate:
    """Checks the IP address as a socket is made for it, when no spelling or DNS answer can change it."""

    is_public: Callable[[str], bool]
    allows_private: bool
    went_public: bool = False
    refused: bool = False

    def open(self, target: tuple[Any, ...]) -> socket.socket:
        family, kind, protocol, _, (host, *_) = target
        if self.is_public(host):
            self.went_public = True
        elif not self.allows_private:
            self.refused = True
            raise PermissionError(_NOT_PUBLIC)
        return socket.socket(family, kind, protocol)


def _cause(error: Exception) -> str:
    match error:
        case aiohttp.ClientConnectorDNSError():
            return f"cannot find the host {error.host}."
        case aiohttp.ClientSSLError():
            return f"cannot make a secure connection to {error.host}. Its certificate may not be trusted."
        case aiohttp.ClientConnectorError():
            reason = os.strerror(error.errno) if error.errno else "no answer"
            return f"cannot connect to {error.host} port {error.port}: {reason}."
        case ValueError():
            return "it is not a valid address."
    return "the server's answer was cut short or malformed."
