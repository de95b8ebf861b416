import numpy as np
import pytest

from rejoinder.scorers.odds import Correction, logit, sigmoid
from rejoinder.scorers.risk import RISK, answers_needed, certified_threshold, observed_threshold


def sample(rng, size):
    """Right with just the probability that it claims, so a threshold t has an error of (1 - t) / 2."""
    confidences = rng.uniform(0.7, 1, size)
    return confidences, rng.random(size) < confidences


@pytest.mark.parametrize("budget", [0.05, 0.1])
def test_the_true_error_is_over_the_budget_no_more_often_than_the_risk(budget):
    rng = np.random.default_rng(0)
    thresholds = [certified_threshold(*sample(rng, 3000), budget) for _ in range(300)]
    errors = np.array([(1 - threshold) / 2 for threshold in thresholds if threshold is not None])
    assert (errors > budget).sum() <= RISK * len(thresholds)
    assert len(errors) > len(thresholds) / 2
    assert np.median(errors) > 0.5 * budget


def test_faultless_answers_needed():
    assert answers_needed(0.05) == 77
    assert certified_threshold(np.full(76, 0.9), np.ones(76, bool), 0.05) is None
    assert certified_threshold(np.full(77, 0.9), np.ones(77, bool), 0.05) == 0.9


def test_no_number_of_answers_shows_an_error_that_is_over_the_budget():
    assert answers_needed(0.05, error_rate=0.06) is None


def test_a_threshold_never_parts_equal_confidences():
    confidences, right = np.array([0.99, 0.9, 0.9, 0.9]), np.array([True, True, False, False])
    assert observed_threshold(confidences, right, np.ones(4), 0.1) == 0.99


def test_a_correction_learns_overconfidence_and_leaves_certainty_alone():
    rng = np.random.default_rng(0)
    claimed = rng.uniform(0.05, 0.99, 20_000)
    right = rng.random(len(claimed)) < sigmoid(0.6 * logit(claimed) - 1)
    correction = Correction.fit(claimed, right, np.ones(len(claimed)))
    assert (correction.slope, correction.shift) == pytest.approx((0.6, -1), abs=0.06)
    assert correction(np.array([1.0]))[0] == 1
