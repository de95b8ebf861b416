"""Turns the bytes of a file or a download into documents. Nothing here opens a file or a connection."""

import re
import warnings
from importlib import import_module

from rejoinder.knowledge.documents.formats.content import Content, Payload, web_address
from rejoinder.knowledge.errors import DocumentError, FileError
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES

__all__ = ["FORMATS", "SIGNATURES", "Content", "read_content"]

# trafilatura loads a proxy module that is never used here, and that complains of a missing extra.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")

# Modules are named rather than imported, so that a format's libraries load only when it is read.
FORMATS = {
    **dict.fromkeys([".md", ".markdown", ".mdx"], "markdown"),
    **dict.fromkeys([".txt", ".text"], "plain_text"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "json_records"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "web_page"),
    **dict.fromkeys([".rss", ".atom", ".rdf", ".xml"], "feed"),
    **dict.fromkeys([".docx", ".doc"], "word"),
    ".pdf": "pdf",
}
_MEDIA_TYPES = {"html": "web_page", "markdown": "markdown", "json": "json_records"}
SIGNATURES = {b"%PDF-": "pdf", b"PK\x03\x04": "word", b"\xd0\xcf\x11\xe0": "word"}
_PROLOG = r"(?:\s|<\?[^>]*>|<!--.*?-->)*+"
_OPENINGS = {
    "feed": re.compile(_PROLOG + r"(<!doctype\s+|<)(rss|feed|rdf:rdf)[\s>\[]", re.IGNORECASE | re.DOTALL),
    "web_page": re.compile(_PROLOG + r"<(!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE | re.DOTALL),
}
_JSON_OPENING = re.compile(r'[\s\[]*\{\s*"')
_KINDS = "Documents can be Markdown, text, HTML, PDF, DOCX, JSON Lines, RSS or Atom."


def read_content(
    data: bytes, name: str, *, url: str | None = None, content_type: str | None = None
) -> Content:
    """`name` is the file's name or address. A DocumentError starts with it, and goes on to the cause."""
    payload = Payload(data, name, web_address(url), content_type or "")
    try:
        payload.check_size(MAX_FILE_BYTES, "a file")
        if not data.strip():
            raise DocumentError("it is empty.")
        content: Content = import_module(f"{__name__}.{_format_of(payload)}").read(payload)
        if not all(document.text.strip() for document in content.documents):
            raise DocumentError("it has no text.")
    except FileError as error:
        raise DocumentError(f"{name}: {error}") from error
    except RecursionError as error:
        raise DocumentError(f"{name}: it is nested too deeply.") from error
    return content


def _format_of(payload: Payload) -> str:
    """Names and servers often misstate the format, so what the content shows comes first."""
    for signature, name in SIGNATURES.items():
        if payload.data.startswith(signature):
            return name
    by_suffix = FORMATS.get(payload.path.suffix.lower())
    media_type = payload.content_type.partition(";")[0].strip().lower()
    try:
        start = payload.text[:8192]
    except FileError:
        if by_suffix in ("pdf", "word"):
            return by_suffix
        if by_suffix:
            raise
        raise DocumentError(f"it is not text in a known encoding, nor a known format. {_KINDS}") from None
    by_opening = next((name for name, opening in _OPENINGS.items() if opening.match(start)), None)
    by_type = next((name for word, name in _MEDIA_TYPES.items() if word in media_type), None)
    if known := by_opening or by_type or by_suffix:
        return known
    if _JSON_OPENING.match(start):
        return "json_records"
    if media_type == "text/plain" or not (media_type or payload.path.suffix):
        return "plain_text"
    raise DocumentError(f"{media_type or payload.path.suffix} is not a kind that can be read. {_KINDS}")
