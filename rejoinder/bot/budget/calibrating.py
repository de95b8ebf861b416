"""Calibrates the bot on labelled traffic, and says what came of it."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.fitting import Fit, fit
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.outcomes import run
from rejoinder.bot.replay.traffic import Labelled, TrafficError
from rejoinder.bot.settings import Settings
from rejoinder.scorers.risk import RISK

OPEN_GATE = Gate(threshold=0.01, unlabelled=math.inf)
"""Lets through every FAQ candidate that any budget could allow, and leaves the other skills unasked."""


def calibrate_on(
    traffic: Sequence[Labelled] | None,
    max_error: float | None,
    brain: Brain,
    store: CalibrationStore,
    settings: Settings,
) -> str:
    """Without traffic, or without a budget, the last calibration's is used again."""
    if brain.snapshot is None:
        raise TrafficError(
            "There is no FAQ to calibrate. Past dialogs calibrate themselves when they are added."
        )
    last = brain.standing().calibration
    if max_error is None:
        kept = last and last.max_error_setting == settings.max_error
        max_error = last.max_error if last and kept else settings.max_error
    if traffic is None and last and last.drifted:
        raise TrafficError(
            "Recent questions are harder than the stored labels, so those can promise nothing. "
            "Label a new sample and give its file."
        )
    labels = traffic or store.labels()
    outcomes = run(brain, traffic or _still_labelled(labels, brain), OPEN_GATE)
    if failures := Counter(failure for each in outcomes for failure in each.decision.failures):
        [(failure, count)] = failures.most_common(1)
        raise TrafficError(
            f"Nothing was calibrated, because {failure} on {count:,} of {len(outcomes):,} questions. "
            "If the machine is slow or busy, raise skill_deadline."
        )
    result = fit(outcomes, max_error, brain.snapshot.fingerprint, settings.max_error)
    store.save(result.calibration, labels, (store.load() or [None])[0])
    summary = _summary(result)
    if left_out := len(outcomes) - len(result.counted):
        summary += f"\nLeft out, as repeats or as the FAQ's own words: {left_out:,}."
    return f"{summary}\nThis covers the FAQ. Any other knowledge aims at the same budget, with no promise."


def _still_labelled(labels: Sequence[Labelled], brain: Brain) -> list[Labelled]:
    """A question whose entry has since been removed should no longer be answered."""
    if not labels:
        raise TrafficError(
            "There are no labels yet. Give a file: JSON Lines of "
            '{"text": "a customer\'s question", "expected": "an entry\'s id, or null"}.'
        )
    ids = {entry.id for entry in brain.snapshot.index.entries} if brain.snapshot else set()
    return [each if each.expected in ids else Labelled(each.text, None) for each in labels]


def _summary(result: Fit) -> str:
    calibration, outcomes = result.calibration, result.counted
    answers = [each for each in outcomes if each.is_answered_at(calibration.threshold)]
    right = sum(each.right_first for each in answers)
    coverage = Share.counted(right, sum(each.expected is not None for each in outcomes))
    [threshold] = calibration.correction(np.array([calibration.threshold]))
    budget = f"{calibration.max_error * 100:g}%"
    measured = (
        f"\nQuestions: {len(outcomes):,}. Answered: {len(answers):,}. Wrong: {len(answers) - right:,}. "
        f"Coverage: {coverage}. Threshold: {threshold:.3f}."
    )
    if calibration.promised:
        promise = f"at most {budget} wrong answers, with {1 - RISK:.0%} confidence, on traffic like this"
        return f"Calibrated: {promise}.{measured}"
    if result.more_labels:
        cause = f"Too few labels to promise {budget}: it needs about {result.more_labels:,} more like these."
    else:
        cause = (
            f"Cannot promise {budget}: too few of even the surest answers are right, so more labels like "
            "these would not help. Check the labels, add the entries that are missing, or raise --max-error."
        )
    return f"{cause}\nUntil then the bot is at least as cautious as it is with no labels.{measured}"
