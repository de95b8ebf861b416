"""Reads the items of an RSS or Atom feed."""

import io
import re
import time
from typing import Any

import feedparser

from rejoinder.knowledge.documents.formats.content import Content, Payload, web_address
from rejoinder.knowledge.documents.formats.dates import first_date
from rejoinder.knowledge.documents.formats.fragments import fragment_to_markdown
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.html_text import has_markup, html_to_text
from rejoinder.knowledge.importers.text import one_line, quoted, tidy

MAX_FEED_BYTES = 10_000_000
_TEASER_LENGTH = 600
_ROOT = re.compile(r"<(rss|feed|rdf:RDF)[\s>]", re.IGNORECASE)
_END = re.compile(r"</(rss|feed|rdf:RDF)\s*>", re.IGNORECASE)
_READ_MORE = re.compile(r"\[(continue reading|read more|read the full)[^\[\]]*\]\(\S*\)\W*$", re.IGNORECASE)
_ELLIPSIS = ("…", "...", "[…]", "[...]")


def read(payload: Payload) -> Content:
    payload.check_size(MAX_FEED_BYTES, "a feed")
    feed = _parse(payload.text)
    base = payload.url or web_address(feed.feed.get("link"))
    documents, notes, stubs = [], [], set()
    for number, item in enumerate(feed.entries, 1):
        # The library also offers a bare guid as the link.
        link = item.get("link")
        url = web_address(link, None if item.get("guidislink") and link == item.get("id") else base)
        title = _title(item.get("title_detail"))
        full = max((_markdown(part, url or base) for part in item.get("content", [])), key=len, default="")
        text = full or _markdown(item.get("summary_detail"), url or base)
        text, is_cut = _READ_MORE.subn("", text)
        if url and (is_cut or text.endswith(_ELLIPSIS) or (not full and len(text) < _TEASER_LENGTH)):
            stubs.add(url)
        if text := text.strip() or title:
            title = payload.title(title, _title(feed.feed.get("title_detail")))
            documents.append(Document(title, text, url, _date(item), one_line(item.get("id", ""))))
        else:
            notes.append(f"item {number}: no text")
    if undated := [item.published for item in feed.entries if item.get("published") and not _date(item)]:
        notes.append(
            f"{len(undated)} of its items are kept without a date, since {quoted(undated[0])} cannot be read"
        )
    return Content(documents, True, notes, frozenset(stubs & {document.url for document in documents}))


def _parse(text: str) -> Any:
    if not (root := _ROOT.search(text)):
        raise DocumentError("it is not an RSS or Atom feed.")
    if not _END.search(text, root.end()):
        raise DocumentError("the feed is cut short: it has no closing tag.")
    # From the root on, so that no entity is declared. As a stream, or it would be taken for a path to open.
    stream = io.BytesIO(text[root.start() :].encode(errors="replace"))
    try:
        return feedparser.parse(stream, response_headers={"content-type": "application/xml; charset=utf-8"})
    except Exception as error:  # It has no error of its own for input that it cannot mend.
        raise DocumentError(f"it is not a readable feed ({error}).") from error


def _title(part: Any) -> str:
    return one_line(html_to_text(part.value) if "html" in part.type else part.value) if part else ""


def _markdown(part: Any, base: str | None) -> str:
    if not part or not re.search("^text/|html", part.type):
        return ""
    if "html" not in part.type:
        return tidy(part.value)
    # RSS calls every description HTML, though many are text with blank lines between paragraphs.
    return fragment_to_markdown(
        part.value if has_markup(part.value) else part.value.replace("\n\n", "<p>"), base
    )


def _date(item: Any) -> str | None:
    keys = [key for key in ("published", "updated", "created") if key in dict(item)]
    moments = filter(None, (item.get(f"{key}_parsed") for key in keys))
    # The library's reading comes second, since it takes a zone that it does not know for UTC.
    return first_date(
        [*map(item.get, keys), *(time.strftime("%Y-%m-%dT%H:%M:%SZ", each) for each in moments)]
    )
