"""Stores subscriptions to feeds, and the items that they bring."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, Engine, delete, insert, select, update

from rejoinder.knowledge.database import writing
from rejoinder.knowledge.documents.editing import Editor, Tally
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.tables import documents, feed_items, feeds


@dataclass(frozen=True, slots=True)
class Feed:
    source: str
    address: str = field(repr=False)  # With its credentials.
    private: bool
    etag: str | None = None
    last_modified: str | None = None
    polled_at: float = 0
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Item:
    """A new or edited item. Its document's id is its key in the feed."""

    document: Document
    digest: str
    first_seen: str


@dataclass(frozen=True, slots=True)
class SeenItem:
    digest: str
    first_seen: str
    text: str | None  # None once the operator has removed it.


@dataclass(frozen=True, slots=True)
class Poll:
    feed: Feed  # As the poll leaves it.
    items: Sequence[Item] = ()
    unchanged: int = 0


class FeedStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def feeds(self) -> dict[str, Feed]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(feeds).order_by(feeds.c.source)).mappings()
            return {row["source"]: Feed(**row) for row in rows}

    def seen(self, source: str, keys: Collection[str]) -> dict[str, SeenItem]:
        with self._engine.connect() as connection:
            return _seen(connection, source, keys)

    def subscribe(self, poll: Poll) -> Tally:
        with writing(self._engine) as connection:
            its = update(feeds).filter_by(source=poll.feed.source)
            if not connection.execute(its.values(asdict(poll.feed))).rowcount:
                connection.execute(insert(feeds).values(asdict(poll.feed)))
            return _save(connection, poll)

    def record(self, poll: Poll) -> Tally:
        """Does nothing if the feed was removed, or got new credentials, while it was being polled."""
        with writing(self._engine) as connection:
            its = update(feeds).filter_by(source=poll.feed.source, address=poll.feed.address)
            subscribed = connection.execute(its.values(asdict(poll.feed))).rowcount
            return _save(connection, poll) if subscribed else Tally()


def _seen(connection: Connection, source: str, keys: Collection[str]) -> dict[str, SeenItem]:
    stored = select(documents).filter_by(kind="news", source=source).where(documents.c.id_in_source.in_(keys))
    texts = {row.id_in_source: row.text for row in connection.execute(stored)}
    rows = connection.execute(select(feed_items).filter_by(source=source).where(feed_items.c.key.in_(keys)))
    return {row.key: SeenItem(row.digest, row.first_seen, texts.get(row.key)) for row in rows}


def _save(connection: Connection, poll: Poll) -> Tally:
    source, items = poll.feed.source, {item.document.id: item for item in poll.items}
    for key, seen in _seen(connection, source, list(items)).items():
        if seen.text is None:  # Removed during the poll.
            del items[key]
    if items:
        connection.execute(
            delete(feed_items).filter_by(source=source).where(feed_items.c.key.in_(list(items)))
        )
        rows = [{"key": key, "digest": it.digest, "first_seen": it.first_seen} for key, it in items.items()]
        connection.execute(insert(feed_items).values(source=source), rows)
    tally = Editor(connection, "news").merge(source, [item.document for item in items.values()])
    return tally + Tally(unchanged=poll.unchanged)
