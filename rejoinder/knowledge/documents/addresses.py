"""Tells public addresses from private ones, and keeps the credentials in a web address out of sight."""

import hashlib
import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from yarl import URL

from rejoinder.knowledge.errors import DocumentError

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+://")
_SECRET_NAME = re.compile(
    r"token|secret|passw|credential|signature|auth(?!ors?\b|ors?_)|(\bkey|(api|access|feed|private|license|subscription)[_-]?key|\bsig|\bpass|\bpwd|\bjwt)$",
    re.IGNORECASE,
)
_TELLING_LENGTH = 8  # A shorter secret could occur in a text by chance.
_UNICAST, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")  # Before 3.11.10, Python takes most of it for global.


def is_public(host: str) -> bool:
    """Whether it is an IP address on the open internet. An IPv4 address inside an IPv6 one is what counts."""
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(inner))
        return address.is_global and address in _UNICAST
    return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS


def is_address(name: str) -> bool:
    """As opposed to a path."""
    return bool(_SCHEME.match(name))


def web_address(text: str) -> URL:
    """The error never quotes it, as there is no telling which part of a broken address is a password."""
    try:
        url = URL(text)
        if url.scheme in ("http", "https") and url.host:
            return url.with_fragment(None)
    except ValueError as error:
        raise DocumentError("it is not a valid address. Percent-encode any / ? # in a password.") from error
    raise DocumentError("it is not an http or https address.")


def shown(url: URL) -> str:
    """Its name as a source."""
    if secrets := _secrets(url):
        url = url.with_query([_hidden(*pair) if pair in secrets else pair for pair in url.query.items()])
    return str(url.with_user(None))


def without_credentials(link: str, origin: URL) -> str | None:
    """A link found at `origin`, fit for customers and for other hosts. None where there can be none."""
    try:
        url = URL(link)
    except ValueError:
        return None
    secrets = {value for _, value in _secrets(origin)}
    if any(len(value) >= _TELLING_LENGTH and value in url.path for value in secrets):
        return None
    kept = [(name, value) for name, value in url.query.items() if value not in secrets]
    if len(kept) < len(url.query):
        url = url.with_query(kept).with_fragment(url.fragment or None)
    elif "@" not in url.raw_authority:
        return link
    return str(url.with_user(None) if url.absolute else url)


def without_echoes(text: str, origin: URL) -> str:
    """Some feeds repeat the subscriber's credentials in the links within their items."""
    for pair in origin.raw_query_string.split("&"):
        name, _, value = pair.partition("=")
        if value and _is_secret(name):
            text = text.replace(pair, f"{name}=hidden")
            text = text.replace(value, "hidden") if len(value) >= _TELLING_LENGTH else text
    return text.replace(f"//{origin.raw_authority.rpartition('@')[0]}@", "//") if origin.raw_user else text


def _hidden(name: str, value: str) -> tuple[str, str]:
    """A short digest keeps two feeds with different tokens apart. It would help to guess a password."""
    if re.search("pass|pwd", name, re.IGNORECASE):
        return name, "hidden"
    return name, f"hidden-{hashlib.sha256(value.encode()).hexdigest()[:6]}"


def _is_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def _secrets(url: URL) -> list[tuple[str, str]]:
    return [(name, value) for name, value in url.query.items() if value and _is_secret(name)]
