"""Each kind of knowledge as it is loaded: its index, its skills, and how it catches up with the database."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from filelock import Timeout

from rejoinder.bot.models import Models
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.bot.skills.dialogs.skill import DialogSkill
from rejoinder.bot.skills.dialogs.snapshots import DialogSnapshots
from rejoinder.bot.skills.documents.evidence import EvidenceSkill
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.reading import ReadingSkill
from rejoinder.bot.skills.documents.snapshots import DocumentSnapshots
from rejoinder.bot.skills.faq.skill import FaqSkill
from rejoinder.bot.skills.faq.snapshots import Snapshot, Snapshots
from rejoinder.bot.skills.skill import Skill
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.knowledge.documents.store import DocumentStore
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.spelling import Speller


@dataclass(frozen=True, slots=True)
class Stock:
    """What a shelf holds at one moment. Of the three indexes it has its own, unless it is empty."""

    revision: str | None = None  # None until it is first loaded.
    skills: Sequence[Skill] = ()
    speller: Speller = field(default_factory=lambda: Speller(()))
    snapshot: Snapshot | None = None
    selector: Selector | None = None
    library: Library | None = None


class Shelf(Protocol):
    def revision(self) -> str:
        """Of what is stored."""

    def restocked(self, stock: Stock) -> Iterator[Stock]:
        """What to serve in its place, step by step. Nothing while it is current."""


@dataclass
class FaqShelf:
    store: FaqStore
    snapshots: Snapshots
    models: Models

    def revision(self) -> str:
        return self.store.revision()

    def restocked(self, stock: Stock) -> Iterator[Stock]:
        if stock.revision != self.revision():
            revision, entries = self.store.snapshot()
            snapshot = self.snapshots.of(entries)
            speller = Speller(snapshot.index.vocabulary if snapshot else ())
            skills = [FaqSkill(snapshot, self.models, speller)] if snapshot else []
            yield Stock(revision, skills, speller, snapshot=snapshot)


@dataclass
class DialogShelf:
    store: DialogStore
    snapshots: DialogSnapshots
    replies: Replies
    _version: str | None = None  # Of the trained scorer.
    _withdrawn_by: str | None = None  # A revision.

    def revision(self) -> str:
        return self.store.revision()

    def restocked(self, stock: Stock) -> Iterator[Stock]:
        """A new index can take minutes, and a removed reply must not be sent meanwhile."""
        revision, version = self.revision(), self.snapshots.versions.current()
        if (stock.revision, self._version) == (revision, version):
            return
        if stock.selector and revision not in (stock.revision, self._withdrawn_by):
            gone = stock.selector.index.other_than({each.digest for each in self.store.stream()})
            self._withdrawn_by = revision
            yield replace(stock, skills=[DialogSkill(stock.selector, stock.speller, self.replies, gone)])
        with suppress(Timeout):  # Another process is building the index.
            revision, selector = self.snapshots.current(version, wait=stock.revision is None)
            speller = Speller(selector.index.vocabulary if selector else ())
            skills = [DialogSkill(selector, speller, self.replies, frozenset())] if selector else []
            self._version = version
            yield Stock(revision, skills, speller, selector=selector)


@dataclass
class DocumentShelf:
    store: DocumentStore
    snapshots: DocumentSnapshots
    models: Models
    replies: Replies
    _withdrawn_by: str | None = None

    def revision(self) -> str:
        return self.store.revision()

    def restocked(self, stock: Stock) -> Iterator[Stock]:
        """A removed or changed document is not quoted while the next index is built."""
        revision = self.revision()
        if stock.revision == revision:
            return
        if stock.library and revision != self._withdrawn_by:
            self._withdrawn_by, documents = self.store.snapshot()
            gone = frozenset(each.id for each in set(stock.library.documents).difference(documents))
            if gone != stock.library.withdrawn:
                yield self.stock_of(stock.revision, replace(stock.library, withdrawn=gone))
        with suppress(Timeout):
            yield self.stock_of(*self.snapshots.current(wait=stock.revision is None))

    def stock_of(self, revision: str | None, library: Library | None) -> Stock:
        if library is None:
            return Stock(revision)
        speller = Speller(library.index.vocabulary)
        self.models.load_for_documents()
        skills: list[Skill] = [
            ReadingSkill(library, self.models, speller),
            EvidenceSkill(library, self.models, speller, self.replies),
        ]
        return Stock(revision, skills, speller, library=library)
