"""Accuracy, wrong answers and coverage on the test files."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import peers
from benchmarks.sets import FaqSet
from rejoinder.bot.budget.calibrating import calibrate_on
from rejoinder.bot.budget.evidence import OPEN_GATE
from rejoinder.bot.budget.fitting import fit
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.bot.replay.metrics import Metrics, Share, measure
from rejoinder.bot.replay.outcomes import Outcome, replay, run
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.knowledge.importers import read_faq
from rejoinder.scorers.odds import Flags, Reals
from rejoinder.scorers.risk import observed_threshold

BUDGETS = (0.05, 0.10)
DRAWS = 20
_RESAMPLES = 1000


@dataclass(frozen=True)
class Quality:
    accuracy: Share
    wrong: Share
    coverage: Share
    coverage_at_ten: Share


@dataclass(frozen=True)
class Draws:
    within_budget: int
    promised: int
    wrong: float
    coverage: float


@dataclass(frozen=True)
class OwnRun:
    quality: Quality
    median_ms: float
    draws: dict[float, Draws]
    workspace: Workspace


def of_rejoinder(faq_set: FaqSet, scratch: Path) -> OwnRun:
    workspace = Workspace(data=scratch / faq_set.name, calibrator=faq_set.calibrator)
    workspace.faq.replace_sources([read_faq(faq_set.faq)])
    brain = workspace.loaded_brain()
    metrics = measure(replay(brain, faq_set.test)[0])
    ungated = run(brain, faq_set.test, OPEN_GATE)
    confidences = np.array([each.decision.confidence * each.answered for each in ungated])
    right = np.array([each.right_first and each.answered for each in ungated])
    at_ten = _coverage_at_ten(confidences, right, _in_scope(faq_set))
    quality = Quality(metrics.accuracy, metrics.wrong, metrics.coverage, at_ten)
    draws = {budget: _draws(ungated, budget) for budget in BUDGETS}
    return OwnRun(quality, metrics.latency_ms["median"], draws, workspace)


def after_calibrating(
    workspace: Workspace, labels: list[Labelled], test: list[Labelled]
) -> tuple[Metrics, str]:
    """For traffic that differs from the labelled."""
    calibrate_on(labels, BUDGETS[0], workspace.brain, CalibrationStore(workspace.engine), workspace.settings)
    outcomes, standing = replay(workspace.loaded_brain(), test)
    return measure(outcomes), standing.describe()


def of_peer(name: str, faq_set: FaqSet) -> Quality:
    nearest = peers.load(name, faq_set.faq).nearest([each.text for each in faq_set.test])
    scores = np.array([score for _, score in nearest])
    right = np.array([found == each.expected for (found, _), each in zip(nearest, faq_set.test, strict=True)])
    in_scope, answered = _in_scope(faq_set), scores >= peers.THRESHOLD
    return Quality(
        Share.counted(right.sum(), in_scope.sum()),
        Share.counted((answered & ~right).sum(), answered.sum()),
        Share.counted((answered & right).sum(), in_scope.sum()),
        _coverage_at_ten(scores, right, in_scope),
    )


def _in_scope(faq_set: FaqSet) -> Flags:
    return np.array([each.expected is not None for each in faq_set.test])


def _coverage_at_ten(scores: Reals, right: Flags, in_scope: Flags) -> Share:
    def of(rows: np.ndarray) -> float:
        threshold = observed_threshold(scores[rows], right[rows], np.ones(len(rows)), 0.1)
        return float((right[rows] & (scores[rows] >= threshold)).sum() / in_scope[rows].sum())

    resamples = np.random.default_rng(0).integers(len(scores), size=(_RESAMPLES, len(scores)))
    low, high = np.percentile([of(rows) for rows in resamples], [2.5, 97.5])
    return Share(of(np.arange(len(scores))), low, high)


def _draws(ungated: Sequence[Outcome], budget: float) -> Draws:
    """Calibrates on a random half and measures on the other. Giving no answer is within any budget."""
    results = []
    for seed in range(DRAWS):
        shuffled = random.Random(seed).sample(list(ungated), len(ungated))
        labelled, unseen = shuffled[: len(shuffled) // 2], shuffled[len(shuffled) // 2 :]
        calibration = fit(labelled, budget, Fingerprint("", ""), Settings().max_error).calibration
        answers = [each for each in unseen if each.is_answered_at(calibration.threshold)]
        right = sum(each.right_first for each in answers)
        wrong = (len(answers) - right) / max(len(answers), 1)
        coverage = right / sum(each.expected is not None for each in unseen)
        results.append((wrong <= budget, calibration.promised, wrong, coverage))
    within, promised, wrong, coverage = np.sum(results, axis=0)
    return Draws(int(within), int(promised), wrong / DRAWS, coverage / DRAWS)
