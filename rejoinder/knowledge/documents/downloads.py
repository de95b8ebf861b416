"""Reads what an address holds, and leaves the address's credentials out of it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from yarl import URL

from rejoinder.knowledge.documents.addresses import web_address, without_credentials, without_echoes
from rejoinder.knowledge.documents.fetching import Fetched, Fetcher
from rejoinder.knowledge.documents.formats import SIGNATURES, Content, read_content
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError

PAGES_AT_ONCE = 5
PAGE_SECONDS = 15
MAX_PAGE_BYTES = 5_000_000


def content_of(fetched: Fetched, address: URL) -> Content:
    """`address` is the one asked for. It is also the link, as a redirect's target may not last."""
    base = without_credentials(str(fetched.url), address)
    content_type = fetched.headers.get("Content-Type")
    name = str(fetched.url.with_user(None).with_query(None))
    try:
        content = read_content(fetched.data or b"", name, url=base, content_type=content_type)
    except DocumentError as error:
        raise DocumentError(without_echoes(str(error).removeprefix(f"{name}: "), address)) from None

    def linked(url: str | None) -> str | None:
        return url and without_credentials(str(address) if url == base else url, address)

    def cleaned(document: Document) -> Document:
        title, text = (without_echoes(each, address) for each in (document.title, document.text))
        return replace(document, title=title, text=text, url=linked(document.url))

    return replace(
        content,
        documents=[cleaned(document) for document in content.documents],
        stubs=frozenset(filter(None, map(linked, content.stubs))),
    )


def _is_html(page: Fetched) -> bool:
    """What strangers link to is kept away from the parsers of binary formats."""
    is_binary = (page.data or b"").startswith(tuple(SIGNATURES))
    return "html" in page.headers.get("Content-Type", "").lower() and not is_binary


def page_texts(links: Sequence[str], fetcher: Fetcher) -> dict[str, str]:
    """The main text of each link that leads to a public web page."""
    fetcher = replace(fetcher, seconds=PAGE_SECONDS, max_bytes=MAX_PAGE_BYTES)

    async def fetch(link: str) -> Fetched | None:
        with suppress(DocumentError):
            return await fetcher.fetch(web_address(link), private=False)
        return None

    async def fetch_all(batch: Sequence[str]) -> list[Fetched | None]:
        return await asyncio.gather(*map(fetch, batch))

    texts = {}
    for start in range(0, len(links), PAGES_AT_ONCE):
        batch = links[start : start + PAGES_AT_ONCE]
        for link, page in zip(batch, asyncio.run(fetch_all(batch)), strict=True):
            if page and _is_html(page):
                with suppress(DocumentError):
                    if not (content := content_of(page, page.url)).is_feed:
                        texts[link] = content.documents[0].text
    return texts
