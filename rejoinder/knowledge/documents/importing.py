"""Reads a file, folder or address that the operator named, and stores what it holds."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Engine

from rejoinder.knowledge.documents.addresses import is_address, shown, web_address
from rejoinder.knowledge.documents.downloads import content_of
from rejoinder.knowledge.documents.editing import Tally
from rejoinder.knowledge.documents.feed_store import Feed, FeedStore
from rejoinder.knowledge.documents.feeds import digested
from rejoinder.knowledge.documents.fetching import Fetcher
from rejoinder.knowledge.documents.files import find_files, read_file
from rejoinder.knowledge.documents.naming import sayable
from rejoinder.knowledge.documents.paths import PathReading, absolute
from rejoinder.knowledge.documents.records import Document, Kind
from rejoinder.knowledge.documents.store import DocumentStore
from rejoinder.knowledge.errors import DocumentError
from rejoinder.progress import share_shown


@dataclass(slots=True)
class DocumentReport:
    source: str
    tally: Tally | None = None  # None where nothing could be read.
    failures: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    unsupported: list[Path] = field(default_factory=list)
    undated: int = 0
    is_feed: bool = False  # One at an address. A feed saved as a file is just a file.


class Importer:
    def __init__(self, engine: Engine, kind: Kind, base_url: str | None = None) -> None:
        self._store, self._feeds = DocumentStore(engine), FeedStore(engine)
        self._kind = kind
        self._base_url = base_url and _checked_base(base_url)

    def add(self, name: str) -> DocumentReport:
        """What cannot be read is reported, and keeps what was stored from it."""
        report = DocumentReport(sayable(name))
        try:
            (self._add_address if is_address(name) else self._add_path)(name, report)
        except DocumentError as error:
            report.failures.append(f"{report.source}: {error}" if is_address(name) else str(error))
        return report

    def _add_path(self, name: str, report: DocumentReport) -> None:
        if not name:
            raise DocumentError("An empty name is neither a path nor an address.")
        reading = PathReading(absolute(name))
        report.source = str(reading.path)
        files, report.unsupported = find_files(reading.path)
        if not files:
            raise DocumentError(f"{reading.path}: it holds no files of a kind that can be read.")
        with share_shown("Reading documents") as show:
            for done, file in enumerate(files):
                show(done / len(files), _printable(file.name))
                try:
                    reading.files[file] = _documents_in(file, report)
                except DocumentError as error:
                    report.failures.append(_printable(str(error)))
        if reading.files:
            report.tally = self._store.replace_path(reading, self._kind, self._base_url)

    def _add_address(self, name: str, report: DocumentReport) -> None:
        address, fetcher = web_address(name), Fetcher()
        fetched = asyncio.run(fetcher.fetch(address, private=True))
        content = content_of(fetched, address)
        report.is_feed, report.skipped, report.undated = (
            content.is_feed,
            content.skipped,
            _undated(content.documents),
        )
        if self._kind == "news" and (content.is_feed or report.source in self._feeds.feeds()):
            feed = Feed(shown(address), str(address), fetched.private, polled_at=time.time())
            report.tally = self._feeds.subscribe(digested(feed, fetched, content, self._feeds, fetcher))
        elif content.documents:
            report.tally = self._store.replace_source(report.source, self._kind, content.documents)
        else:
            raise DocumentError("it holds no documents.")


def _documents_in(file: Path, report: DocumentReport) -> list[Document]:
    if _printable(str(file)) != str(file):
        raise DocumentError(f"{file}: its name is not valid UTF-8. Rename it.")
    content = read_file(file)
    if not content.documents:
        raise DocumentError(f"{file}: it holds no documents.")
    report.skipped += [f"{file.name}, {note}" for note in content.skipped]
    report.undated += _undated(content.documents)
    return content.documents


def _undated(documents: Sequence[Document]) -> int:
    return sum(not document.date for document in documents)


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _checked_base(text: str) -> str:
    try:
        url = web_address(text)
    except DocumentError as error:
        raise DocumentError(f"--base-url: {error}") from error
    if shown(url) != str(url):
        raise DocumentError("--base-url: customers see it, so it must not hold credentials.")
    return str(url)
