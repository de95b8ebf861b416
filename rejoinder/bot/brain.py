"""The router over today's knowledge and calibration. The server, the terminal and replay all ask this."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Engine
from threadpoolctl import threadpool_limits

from rejoinder.bot.budget.keeper import BudgetKeeper, Standing
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.decision import Decision, Transcript
from rejoinder.bot.models import Models
from rejoinder.bot.router import Gate, Router, Watch
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.faq.skill import FaqSkill
from rejoinder.bot.skills.faq.snapshots import Fingerprint, Snapshot, Snapshots
from rejoinder.bot.skills.skill import Skill
from rejoinder.bot.skills.smalltalk import SmallTalk
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.spelling import Speller

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Loaded:
    revision: str
    router: Router
    snapshot: Snapshot | None


class Brain:
    """One thread refreshes it, while any number ask it."""

    def __init__(self, settings: Settings, engine: Engine, models: Models | None = None) -> None:
        # The matrices here are small, and BLAS's threads would spin on cores that the models need.
        threadpool_limits(1, "blas")
        self._settings = settings
        self._models = models or Models(settings)
        self._faq = FaqStore(engine)
        self.snapshots = Snapshots(settings, self._models)
        self.budget = BudgetKeeper(CalibrationStore(engine), settings.max_error)
        self._loaded: _Loaded | None = None
        self._staleness: str | None = None

    @property
    def ready(self) -> bool:
        """Whether all stored knowledge can be asked."""
        return self._loaded is not None and self._loaded.revision == self._faq.revision()

    @property
    def snapshot(self) -> Snapshot | None:
        return self._loaded.snapshot if self._loaded else None

    def refresh(self) -> bool:
        """Catches up with the database, and says whether there was anything new."""
        first, changed = self._loaded is None, self.budget.refresh()
        if not self.ready:
            revision, entries = self._faq.snapshot()
            snapshot = self.snapshots.of(entries)
            self._loaded, changed = _Loaded(revision, self._router(snapshot), snapshot), True
        standing = self.standing()
        if standing.staleness and standing.staleness != self._staleness and not first:
            log.warning(standing.describe())
        self._staleness = standing.staleness
        return changed

    def standing(self, sample: Sequence[float] = ()) -> Standing:
        return self.budget.standing(_fingerprint(self._loaded), sample)

    def decide(
        self, transcripts: Sequence[Transcript], gate: Gate | None = None, watch: Watch | None = None
    ) -> list[Decision]:
        """Behind the error budget's gate, and watched for drift, unless given another gate."""
        loaded = self._loaded
        assert loaded, "refresh() comes first"
        if gate:
            return loaded.router.decide(transcripts, gate, watch)
        gate = self.budget.standing(_fingerprint(loaded)).gate
        return loaded.router.decide(transcripts, gate, self.budget.record)

    def _router(self, snapshot: Snapshot | None) -> Router:
        speller = Speller(snapshot.index.vocabulary if snapshot else ())
        skills: list[Skill] = [FaqSkill(snapshot, self._models, speller)] if snapshot else []
        skills.append(SmallTalk(self._settings.replies, speller))
        return Router(skills, speller, self._settings.replies)


def _fingerprint(loaded: _Loaded | None) -> Fingerprint | None:
    return loaded.snapshot.fingerprint if loaded and loaded.snapshot else None
