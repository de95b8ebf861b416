"""The lines that `list` prints for documents, news and feeds."""

from datetime import UTC, datetime

from rejoinder.bot.cli.changes import counted
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.knowledge.documents.feed_store import Feed, FeedStore
from rejoinder.knowledge.documents.records import Kind

NOUNS: dict[Kind, str] = {"docs": "document", "news": "news item"}


def source_lines(workspace: Workspace) -> list[str]:
    feeds = FeedStore(workspace.engine).feeds()
    return [
        f"{kind}\t{source}\t{counted(size, NOUNS[kind])}{_state(feeds.get(source)) if kind == 'news' else ''}"
        for (kind, source), size in workspace.documents.sizes(feeds)
    ]


def document_lines(workspace: Workspace) -> list[str]:
    documents = workspace.documents.snapshot()[1]
    return [f"{each.id}\t{each.title}\t{each.kind}\t{each.date or ''}".rstrip() for each in documents]


def _state(feed: Feed | None) -> str:
    if feed is None:
        return ""
    polled = f", feed polled {datetime.fromtimestamp(feed.polled_at, UTC):%Y-%m-%d %H:%M} UTC"
    return f"{polled}, failed: {feed.error}" if feed.error else polled
