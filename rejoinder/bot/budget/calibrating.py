"""Calibrates the bot on labelled traffic, and says what came of it."""

import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.curve import point_at
from rejoinder.bot.budget.evidence import OPEN_GATE, Ask, Evidence, Sample, gather, stored_sample
from rejoinder.bot.budget.fitting import Fit
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.decision import Decision, Transcript
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.settings import Settings
from rejoinder.progress import shown
from rejoinder.scorers.risk import RISK


def calibrate_on(
    traffic: Sequence[Labelled] | None,
    max_error: float | None,
    brain: Brain,
    store: CalibrationStore,
    settings: Settings,
) -> str:
    """For the terminal."""

    def ask(transcripts: Sequence[Transcript]) -> list[Decision]:
        return [brain.decide([each], OPEN_GATE)[0] for each in shown(transcripts, "Asking")]

    evidence, result = calibrate(traffic, max_error, ask, brain, store, settings)
    summary = _summary(result)
    if evidence.reviewed:
        summary += f"\nFrom reviews: {evidence.reviewed:,}."
    if evidence.reopened:
        summary += f" Dealt again, because the FAQ has changed: {evidence.reopened:,}."
    if left_out := len(evidence.outcomes) - len(result.counted):
        summary += f"\nLeft out, as repeats or as the FAQ's own words: {left_out:,}."
    return f"{summary}\nThis covers the FAQ. Any other knowledge aims at the same budget, with no promise."


def calibrate(
    traffic: Sequence[Labelled] | None,
    max_error: float | None,
    ask: Ask,
    brain: Brain,
    store: CalibrationStore,
    settings: Settings,
    *,
    is_unasked: bool = False,
) -> tuple[Evidence, Fit]:
    """Without traffic, on the reviews and the stored labels. Without a budget, to the one in force."""
    began, (token, last) = time.time(), store.load() or (None, None)
    if traffic is None:
        sample = stored_sample(store)
    else:
        since = (store.drifted_at() if last.drifted else last.reviews_since) if last else 0.0
        sample = Sample(traffic, reviews_since=since)
    evidence = gather(sample, ask, brain, store, is_new=traffic is not None)

    chosen = None if max_error else store.chosen(settings.max_error)
    budget = max_error or chosen or brain.standing().max_error
    result = evidence.fit(budget, chosen or settings.max_error)
    threshold = result.calibration.threshold
    if is_unasked and last and last.max_error == budget and not result.calibration.promised:
        # The reviews that showed mistakes may just have been erased. As when stale, keep the stricter.
        threshold = max(threshold, last.threshold)
    calibration = replace(
        result.calibration,
        threshold=threshold,
        fitted_at=began,
        labels=len(evidence.outcomes),
        reviews_since=sample.reviews_since,
        file_is_outdated=sample.file_is_outdated,
    )
    store.save(calibration, sample.file, token)
    if max_error:  # It is the later word.
        store.choose(None, settings.max_error)
    return evidence, result


def _summary(result: Fit) -> str:
    calibration = result.calibration
    point = point_at(result.counted, calibration.threshold)
    [threshold] = calibration.correction(np.array([calibration.threshold]))
    budget = f"{calibration.max_error * 100:g}%"
    measured = (
        f"\nQuestions: {len(result.counted):,}. Answered: {point.answers:,}. Wrong: {point.mistakes:,}. "
        f"Coverage: {point.coverage}. Threshold: {threshold:.3f}."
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
