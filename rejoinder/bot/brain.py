"""The router over today's knowledge and calibration. The server, the terminal and replay all ask this."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from filelock import Timeout
from sqlalchemy import Engine
from threadpoolctl import threadpool_limits

from rejoinder.bot.budget.keeper import BudgetKeeper, Standing
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.decision import Decision, Transcript
from rejoinder.bot.gate import Gate
from rejoinder.bot.inquiry import Inquiry
from rejoinder.bot.lanes import Lanes
from rejoinder.bot.models import Models
from rejoinder.bot.router import Router, Watch
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.bot.skills.dialogs.skill import DialogSkill
from rejoinder.bot.skills.dialogs.snapshots import DialogSnapshots
from rejoinder.bot.skills.faq.skill import FaqSkill
from rejoinder.bot.skills.faq.snapshots import Fingerprint, Snapshot, Snapshots
from rejoinder.bot.skills.skill import Skill
from rejoinder.bot.skills.smalltalk import SmallTalk
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.dialogs.agreement import agree
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.spelling import Speller

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Faq:
    revision: str
    snapshot: Snapshot | None
    speller: Speller
    skill: Skill | None


@dataclass(frozen=True, slots=True)
class _Dialogs:
    revision: str
    version: str | None  # Of the trained scorer.
    selector: Selector | None
    speller: Speller
    withdrawn: frozenset[int] = frozenset()  # Removed from the store, and still in this index.
    withdrawn_by: str | None = None  # A revision.


@dataclass(frozen=True, slots=True)
class _Loaded:
    faq: _Faq
    dialogs: _Dialogs
    router: Router


class Brain:
    """One thread refreshes it, while any number ask it."""

    def __init__(self, settings: Settings, engine: Engine, models: Models | None = None) -> None:
        # The matrices here are small, and BLAS's threads would spin on cores that the models need.
        threadpool_limits(1, "blas")
        self._settings = settings
        self._models = models or Models(settings)
        self._faq = FaqStore(engine)
        self.snapshots = Snapshots(settings, self._models)
        self._dialogs = DialogStore(engine)
        self.dialog_snapshots = DialogSnapshots(settings, self._models, self._dialogs)
        self.budget = BudgetKeeper(CalibrationStore(engine), settings.max_error)
        self._lanes = Lanes(settings.skill_deadline)
        self._loaded: _Loaded | None = None
        self._staleness: str | None = None

    @property
    def ready(self) -> bool:
        """Whether all stored knowledge can be asked."""
        loaded = self._loaded
        return bool(loaded and self._has_faq(loaded) and loaded.dialogs.revision == self._dialogs.revision())

    @property
    def snapshot(self) -> Snapshot | None:
        return self._loaded.faq.snapshot if self._loaded else None

    @property
    def dialogs(self) -> Selector | None:
        return self._loaded.dialogs.selector if self._loaded else None

    def refresh(self) -> bool:
        """Catches up with the database and with training, and says whether there was anything new."""
        before, calibrated = self._loaded, self.budget.refresh()
        version = self.dialog_snapshots.versions.current()
        if before is None:
            self._serve(self._load_faq(), self._load_dialogs(version))
        else:
            faq = before.faq
            if not self._has_faq(before):
                self._serve(faq := self._load_faq(), before.dialogs)
            if (before.dialogs.revision, before.dialogs.version) != (self._dialogs.revision(), version):
                if (remaining := self._without_removed(before.dialogs)) is not before.dialogs:
                    self._serve(faq, remaining)
                with suppress(Timeout):  # Another process is building the index.
                    self._serve(faq, self._load_dialogs(version, wait=False))
        standing = self.standing()
        if standing.staleness and standing.staleness != self._staleness and before:
            log.warning(standing.describe())
        self._staleness = standing.staleness
        return calibrated or self._loaded is not before

    def standing(self, sample: Sequence[float] = ()) -> Standing:
        return self.budget.standing(_fingerprint(self._loaded), sample)

    def decide(
        self,
        transcripts: Sequence[Transcript],
        gate: Gate | None = None,
        watch: Watch | None = None,
        hidden: Dialog | None = None,
    ) -> list[Decision]:
        """One at a time, so that each has the whole of every skill's deadline."""
        return [self.begin([each], gate, watch, hidden)[0].finish() for each in transcripts]

    def begin(
        self,
        transcripts: Sequence[Transcript],
        gate: Gate | None = None,
        watch: Watch | None = None,
        hidden: Dialog | None = None,
    ) -> list[Inquiry]:
        """Behind the error budget's gate, and watched for drift, unless given another gate."""
        loaded = self._loaded
        assert loaded, "refresh() comes first"
        if gate is None:
            gate, watch = self.budget.standing(_fingerprint(loaded)).gate, self.budget.record
        return loaded.router.begin(transcripts, gate, watch, hidden)

    def rank(self, context: Sequence[str], candidates: Sequence[str]) -> list[float]:
        """The dialog scorer's log-odds for each candidate as the turn after these."""
        selector = self.dialogs
        return (selector.scorer if selector else self._untrained).rank(context, candidates)

    def agree(self, real: str, replies: Sequence[str]) -> list[bool]:
        """Whether each reply says the same as the real one. Training does not change this."""
        first, *others = self._untrained.read([real, *replies])
        return [agree(first, each) for each in others]

    @cached_property
    def _untrained(self) -> ReplyScorer:
        return self.dialog_snapshots.scorer(None)

    def _has_faq(self, loaded: _Loaded) -> bool:
        return loaded.faq.revision == self._faq.revision()

    def _load_faq(self) -> _Faq:
        revision, entries = self._faq.snapshot()
        snapshot = self.snapshots.of(entries)
        speller = Speller(snapshot.index.vocabulary if snapshot else ())
        return _Faq(
            revision, snapshot, speller, FaqSkill(snapshot, self._models, speller) if snapshot else None
        )

    def _without_removed(self, dialogs: _Dialogs) -> _Dialogs:
        """A new index can take minutes, and a removed reply must not be sent meanwhile."""
        revision = self._dialogs.revision()
        if not dialogs.selector or revision in (dialogs.revision, dialogs.withdrawn_by):
            return dialogs
        withdrawn = dialogs.selector.index.other_than({each.digest for each in self._dialogs.stream()})
        return replace(dialogs, withdrawn=withdrawn, withdrawn_by=revision)

    def _load_dialogs(self, version: str | None, wait: bool = True) -> _Dialogs:
        revision, selector = self.dialog_snapshots.current(version, wait)
        return _Dialogs(revision, version, selector, Speller(selector.index.vocabulary if selector else ()))

    def _serve(self, faq: _Faq, dialogs: _Dialogs) -> None:
        replies, spellers = self._settings.replies, [faq.speller]
        skills = [faq.skill] if faq.skill else []
        if dialogs.selector:
            skills.append(DialogSkill(dialogs.selector, dialogs.speller, replies, dialogs.withdrawn))
            spellers.append(dialogs.speller)
        past_replies = dialogs.selector.index.replies if dialogs.selector else ()
        router = Router(
            skills, SmallTalk(replies, spellers), self._lanes.of, faq.speller, replies, past_replies
        )
        self._loaded = _Loaded(faq, dialogs, router)


def _fingerprint(loaded: _Loaded | None) -> Fingerprint | None:
    return loaded.faq.snapshot.fingerprint if loaded and loaded.faq.snapshot else None
