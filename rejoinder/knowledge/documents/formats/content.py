"""What a format's reader is given, and what it gives back."""

import codecs
import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

from charset_normalizer import from_bytes

from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.limits import MAX_LINK_LENGTH, megabytes
from rejoinder.knowledge.importers.links import clean_link
from rejoinder.knowledge.importers.text import best_reading, one_line

_DECLARATION = re.compile(rb"""<(?:\?xml[^<>]*encoding|meta[^<>]*charset)\s*=\s*["']?([\w-]+)""", re.I)
_MAX_TITLE_LENGTH = 300


@dataclass(frozen=True, slots=True)
class Content:
    documents: list[Document]
    is_feed: bool = False
    skipped: list[str] = field(default_factory=list)  # Notes for the user, such as "line 7: no text".
    stubs: frozenset[str] = frozenset()  # The addresses of feed items that hold only a teaser.


@dataclass(frozen=True)
class Payload:
    data: bytes
    name: str
    url: str | None
    content_type: str

    @cached_property
    def path(self) -> PurePosixPath:
        address = web_address(self.name) if "://" in self.name else None
        return PurePosixPath(unquote(urlsplit(address).path) if address else self.name)

    @cached_property
    def text(self) -> str:
        """With its line endings as they are."""
        declared = self._declared_encoding()
        matches = declared and from_bytes(self.data, cp_isolation=[declared], threshold=math.inf)
        return str(matches[0] if matches else best_reading(self.data))

    def title(self, *candidates: str | None) -> str:
        """The first that says anything, or else the file's name."""
        titles = (one_line(title or "") for title in (*candidates, self.path.stem, self.name))
        return next(filter(None, titles), "")[:_MAX_TITLE_LENGTH]

    def check_size(self, limit: int, kind: str) -> None:
        if len(self.data) > limit:
            raise DocumentError(f"it is larger than the limit of {megabytes(limit)} for {kind}. Split it.")

    def _declared_encoding(self) -> str | None:
        # Saving a page as Unicode leaves its old declaration in place, so what the bytes show comes first.
        is_utf8 = not self.data.isascii() and self.data.decode(errors="ignore").encode() == self.data
        if is_utf8 or self.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return None
        header = Message()
        header["content-type"] = self.content_type
        label = header.get_content_charset()
        if not label and self.data.lstrip()[:1] == b"<" and (found := _DECLARATION.search(self.data[:4096])):
            label = re.sub(r"(?i)utf-?(16|32).*", "utf-8", found[1].decode())  # It was just read as ASCII.
        with suppress(LookupError, ValueError):
            encoding = codecs.lookup(label or "").name
            return "cp1252" if encoding in ("iso8859-1", "ascii") else encoding  # As browsers do.
        return None


def web_address(link: str | None, base: str | None = None) -> str | None:
    """The http(s) address that a link means, if any."""
    link = (link or "").strip()
    with suppress(ValueError):
        address = link and len(link) <= MAX_LINK_LENGTH and clean_link(urljoin(base or "", link))
        if address and address.isprintable():
            parts = urlsplit(address)
            return address if parts.scheme in ("http", "https") and parts.hostname else None
    return None
