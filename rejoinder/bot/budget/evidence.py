"""Gathers the labels, from a file and from reviews, and puts their questions to today's bot."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.calibration import default_threshold
from rejoinder.bot.budget.fitting import Fit, fit
from rejoinder.bot.budget.retesting import Retest
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.decision import Decision, Message, Transcript
from rejoinder.bot.fingerprints import digest
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.outcomes import Outcome
from rejoinder.bot.replay.traffic import Labelled, TrafficError, check_ids
from rejoinder.bot.reviews.labels import ReviewLabel, ReviewLabels
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.words import wording

OPEN_GATE = Gate(threshold=0.01, unlabelled=math.inf)
"""Lets through every FAQ candidate that any budget could allow, and leaves the other skills unasked."""

FEWEST_AFTER_DRIFT = 40

Ask = Callable[[Sequence[Transcript]], list[Decision]]
"""Decides each from behind the open gate."""


class NoLabelsError(TrafficError):
    """Review some decisions, or give a file."""


@dataclass(frozen=True, slots=True)
class Sample:
    file: Sequence[Labelled]  # Stays stored even when it is outdated.
    reviews: Sequence[ReviewLabel] = ()
    reviews_since: float = 0.0
    file_is_outdated: bool = False


@dataclass(frozen=True, slots=True)
class Evidence:
    """What any budget can be fitted on. It holds no text from a conversation, so a server may keep it."""

    outcomes: Sequence[Outcome]
    fingerprint: Fingerprint
    reviewed: int  # How many of the outcomes are from reviews.
    reopened: int  # How many of those went back to the reviewers.

    def fit(self, max_error: float, max_error_setting: float) -> Fit:
        """Reopened reviews say nothing of today's answers. Enough to break the budget withhold a promise."""
        result = fit(self.outcomes, max_error, self.fingerprint, max_error_setting)
        calibration = result.calibration
        answers = sum(each.is_answered_at(calibration.threshold) for each in result.counted)
        if not calibration.promised or self.reopened <= max_error * answers:
            return result
        threshold = max(calibration.threshold, default_threshold(min(max_error, max_error_setting)))
        return Fit(replace(calibration, promised=False, threshold=threshold), self.reopened, result.counted)


def stored_sample(store: CalibrationStore) -> Sample:
    _, last = store.load() or (None, None)
    since, outdated = (last.reviews_since, last.file_is_outdated) if last else (0.0, False)
    if last and last.drifted:
        since, outdated = store.drifted_at(), True
    sample = Sample(store.labels(), ReviewLabels(store.engine).latest(since), since, outdated)
    if last and last.drifted and len(sample.reviews) < FEWEST_AFTER_DRIFT:
        raise NoLabelsError(
            "Recent questions are harder than the stored labels, so those can promise nothing. It takes a "
            f"new sample: a file, or {FEWEST_AFTER_DRIFT} reviews of decisions made since "
            f"({len(sample.reviews)} so far)."
        )
    if not sample.reviews and (outdated or not sample.file):
        raise NoLabelsError(
            "There are no labels yet. Review some decisions in the console, or give a file: JSON Lines of "
            '{"text": "a customer\'s question", "expected": "an entry\'s id, or null"}.'
        )
    return sample


def gather(sample: Sample, ask: Ask, brain: Brain, store: CalibrationStore, *, is_new: bool) -> Evidence:
    """A new file's ids are checked. A stored label whose entry is gone should no longer be answered."""
    snapshot, last = brain.snapshot, brain.standing().calibration
    if snapshot is None:
        raise TrafficError(
            "There is no FAQ to calibrate. Past dialogs calibrate themselves when they are added."
        )
    entries = {entry.id: entry for entry in snapshot.index.entries}
    file = () if sample.file_is_outdated else sample.file
    if is_new:
        check_ids(file, entries)
    decisions = ask(
        [*([Message("user", each.text)] for each in file), *(each.transcript for each in sample.reviews)]
    )
    _check_no_failures(decisions)
    if brain.snapshot is None or brain.snapshot.fingerprint != snapshot.fingerprint:
        raise TrafficError("Nothing was calibrated, because the FAQ changed meanwhile.")

    outcomes = [
        Outcome(label.text, label.expected if label.expected in entries else None, decision, 0)
        for label, decision in zip(file, decisions, strict=False)
    ]
    retests = [
        Retest(label, decision, entries)
        for label, decision in zip(sample.reviews, decisions[len(file) :], strict=True)
    ]
    outcomes += [each.outcome(last.correction if last else Correction()) for each in retests]
    outdated = [each.label.decision_id for each in retests if each.is_outdated]
    ReviewLabels(store.engine).reopen(outdated)
    # A digest is enough to know a repeat by.
    outcomes = [replace(each, text=digest(wording(each.text))) for each in outcomes]
    return Evidence(outcomes, snapshot.fingerprint, len(retests), len(outdated))


def _check_no_failures(decisions: Sequence[Decision]) -> None:
    if failures := Counter(failure for each in decisions for failure in each.failures):
        [(failure, count)] = failures.most_common(1)
        raise TrafficError(
            f"Nothing was calibrated, because {failure} on {count:,} of {len(decisions):,} questions. "
            "If the machine is slow or busy, raise skill_deadline."
        )
