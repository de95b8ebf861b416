"""Reads a web page: its main text, title, address and date."""

import re
from collections.abc import Iterator
from typing import Any

from trafilatura import extract_metadata

from rejoinder.knowledge.documents.formats.content import Content, Payload, web_address
from rejoinder.knowledge.documents.formats.dates import first_date
from rejoinder.knowledge.documents.formats.fragments import parse_html, tree_to_markdown
from rejoinder.knowledge.documents.formats.main_text import keep_main_text
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError

MAX_PAGE_BYTES = 10_000_000
_HOME_PAGE = re.compile(r"https?://[^/]+/?")
_PUBLISHED = re.compile(r"(.*[:.])?(published_time|datepublished|pub(lish|lication)?[_-]?date|date|issued)")
_MODIFIED = re.compile(r"(.*[:.])?(modified_time|updated_time|datemodified|modified|last-modified)")


def read(payload: Payload) -> Content:
    payload.check_size(MAX_PAGE_BYTES, "a web page")
    page = parse_html(payload.text)
    if page.find("body") is None:
        raise DocumentError("it has no text.")
    canonical = _canonical_address(page, payload.url)
    location = payload.url or canonical
    base = web_address(page.xpath("string(//base/@href)"), location) or location
    has_headline = page.xpath("count(//h1) = 1 or //meta[@property='og:title']")
    headline = extract_metadata(page, extensive=False).title if has_headline else None
    title = payload.title(
        (headline or "").removesuffix("¶"), page.xpath("string(//head/title)"), page.xpath("string(//h1)")
    )
    date = first_date(_stated_dates(page))
    keep_main_text(page)
    if not (text := tree_to_markdown(page, base)):
        raise DocumentError("it has no text. If scripts draw the page, save it from a browser first.")
    return Content([Document(title, text, canonical or payload.url, date)])


def _canonical_address(page: Any, url: str | None) -> str | None:
    stated = page.xpath("//link[@rel='canonical']/@href") + page.xpath("//meta[@property='og:url']/@content")
    addresses = filter(None, (web_address(link, url) for link in stated))
    # Some templates give every page the home page's address.
    return next((address for address in addresses if not _HOME_PAGE.fullmatch(address)), None)


def _stated_dates(page: Any) -> Iterator[str]:
    """Only dates that are marked up as the page's own. One guessed from its text may be anything's."""
    linked_data = " ".join(page.xpath("//script[@type='application/ld+json']/text()"))
    for names, key in ((_PUBLISHED, "datePublished"), (_MODIFIED, "dateModified")):
        for tag in page.xpath("//meta|//*[@itemprop]"):
            if any(names.fullmatch(tag.get(each, "").lower()) for each in ("property", "name", "itemprop")):
                yield tag.get("content") or tag.get("datetime") or tag.text
        yield from re.findall(rf'"{key}"\s*:\s*"([^"]*)"', linked_data)
    yield from page.xpath(
        "//time[ancestor::article or ancestor::main][@pubdate or not(ancestor::li or ancestor::td)]"
        "[not(ancestor::aside or ancestor::*[ancestor::body][contains(concat(@id, @class), 'comment')])]"
        "[string-length(normalize-space(..)) < 100 or ancestor::header]/@datetime"
    )
