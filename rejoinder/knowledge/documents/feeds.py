"""Polls a feed, and works out which of its items are new or edited."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from yarl import URL

from rejoinder.knowledge.documents.downloads import content_of, page_texts
from rejoinder.knowledge.documents.feed_store import Feed, FeedStore, Item, Poll, SeenItem
from rejoinder.knowledge.documents.fetching import Fetched, Fetcher
from rejoinder.knowledge.documents.formats import Content
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError

MAX_ITEMS = 10_000  # In one version of a feed.
MAX_PAGES = 50  # Fetched for teasers, in one poll.


def poll(feed: Feed, store: FeedStore, fetcher: Fetcher, now: float) -> Poll:
    """Stores nothing. A failure becomes the feed's `error`."""
    feed, address = replace(feed, polled_at=now, error=None), URL(feed.address)
    validators = {"If-None-Match": feed.etag, "If-Modified-Since": feed.last_modified}
    conditions = {name: value for name, value in validators.items() if value}
    try:
        fetched = asyncio.run(fetcher.fetch(address, private=feed.private, conditions=conditions))
        if fetched.data is None:
            return Poll(feed)
        return digested(feed, fetched, content_of(fetched, address), store, fetcher)
    except DocumentError as error:
        return Poll(replace(feed, error=str(error)))


def digested(feed: Feed, fetched: Fetched, content: Content, store: FeedStore, fetcher: Fetcher) -> Poll:
    """What this version of the feed changes, with pages in place of teasers."""
    if not content.is_feed:
        raise DocumentError("it no longer holds a feed.")
    if len(content.documents) > MAX_ITEMS:
        raise DocumentError(f"it has more than {MAX_ITEMS:,} items.")
    now = f"{datetime.fromtimestamp(feed.polled_at, UTC):%Y-%m-%dT%H:%M:%SZ}"
    seen = store.seen(feed.source, [key for document in content.documents for key in _keys(document)])
    offered = _by_key(content.documents, seen)
    items, teasers, unchanged = {}, [], 0
    for key, document in offered.items():
        before, wording = seen.get(key), _wording(document)
        digest = f"{wording} {document.date}"
        if before and (before.text is None or before.digest == digest):
            unchanged += before.text is not None
            continue
        if before and before.text and before.digest.startswith(wording):
            document = replace(document, text=before.text)  # A new date is no reason to fetch its page again.
        elif document.url in content.stubs:
            teasers.append(key)
        first_seen = before.first_seen if before else now
        date = document.date if document.date and document.date <= now else first_seen
        items[key] = Item(replace(document, id=key, date=date), digest, first_seen)

    teasers.sort(key=lambda key: items[key].document.date or "", reverse=True)
    # A link that several items share is an index of them, and the page of none.
    uses = Counter(document.url for document in offered.values())
    links = {url: key for key in teasers if (url := offered[key].url) and uses[url] == 1}
    for link, text in page_texts(list(links)[:MAX_PAGES], fetcher).items():
        item = items[links[link]]
        if len(text) > len(item.document.text):
            items[links[link]] = replace(item, document=replace(item.document, text=text))
    feed = replace(feed, etag=_validator(fetched, "ETag"), last_modified=_validator(fetched, "Last-Modified"))
    return Poll(feed, list(items.values()), unchanged)


def _by_key(documents: Sequence[Document], seen: Mapping[str, SeenItem]) -> dict[str, Document]:
    uses = Counter(_keys(document)[0] for document in documents)
    keyed: dict[str, Document] = {}
    for document in documents:
        usual, spare = _keys(document)
        holds_usual = usual in seen and seen[usual].digest.startswith(_wording(document))
        keyed.setdefault(
            usual if spare not in seen and (uses[usual] == 1 or holds_usual) else spare, document
        )
    return keyed


def _keys(document: Document) -> tuple[str, str]:
    """The usual key, and one for where items share it. Digests, as an id is often a link with credentials."""
    name = document.id or document.url or document.title
    return _digest(name), _digest(name, document.title, document.date)


def _wording(document: Document) -> str:
    return _digest(document.title, document.text, document.url)


def _digest(*parts: str | None) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _validator(fetched: Fetched, name: str) -> str | None:
    value = fetched.headers.get(name, "")
    return value if value and value.isprintable() else None  # Stray bytes could be neither stored nor sent.
