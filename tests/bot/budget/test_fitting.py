from itertools import count

import numpy as np

from rejoinder.bot.budget.calibration import LOWEST_THRESHOLD, Doubt, default_threshold
from rejoinder.bot.budget.drift import DriftWatch
from rejoinder.bot.budget.fitting import fit
from rejoinder.bot.decision import Candidate, Decision
from rejoinder.bot.replay.outcomes import Outcome
from rejoinder.bot.skills.faq.snapshots import Fingerprint

NUMBERS = count()


def outcomes(confidences, expected):
    """The bot always proposes entry "a"."""
    decisions = [
        Decision("answer", "", "faq", each, (Candidate("faq", "a", "", each),)) for each in confidences
    ]
    return [Outcome(f"question {next(NUMBERS)}", expected, decision, 0) for decision in decisions]


def traffic(seed, size, out_of_scope):
    rng, outside = np.random.default_rng(seed), round(size * out_of_scope)
    return outcomes(rng.beta(8, 1, size - outside), "a") + outcomes(rng.beta(3, 2, outside), None)


def fitted(labelled, budget=0.05):
    return fit(labelled, budget, Fingerprint("", ""), 0.05)


def wrong(labelled, threshold):
    return np.mean([not each.right_first for each in labelled if each.is_answered_at(threshold)])


def test_labels_with_few_unanswerable_questions_do_not_make_it_reckless():
    calibration = fitted(traffic(0, 3000, out_of_scope=0.03)).calibration
    live = traffic(1, 20_000, out_of_scope=0.18)
    assert calibration.promised
    assert wrong(live, calibration.threshold) <= 0.055 < 0.1 < wrong(live, LOWEST_THRESHOLD)


def test_too_few_labels_say_how_many_more_and_that_many_do():
    few = outcomes(np.linspace(0.6, 0.99, 30), "a")
    result = fitted(few)
    assert (result.calibration.promised, result.calibration.threshold) == (False, default_threshold(0.05))
    assert result.more_labels == 47
    assert fitted(few + outcomes(np.linspace(0.6, 0.99, 47), "a")).calibration.promised


def test_labels_that_show_mistakes_raise_the_threshold_even_with_no_promise():
    result = fitted(outcomes([0.99] * 10, "a") + outcomes([0.95] * 10, "b"))
    assert (result.calibration.promised, result.calibration.threshold) == (False, 0.99)


def test_more_labels_cannot_help_a_bot_that_is_surely_wrong():
    result = fitted(outcomes([0.99] * 300, None))
    assert (result.more_labels, result.calibration.threshold) == (None, 1)


def test_labels_with_no_answer_at_all_change_nothing():
    result = fitted([Outcome("", None, Decision("handoff", "", None, 0), 0)])
    assert (result.calibration.promised, result.calibration.threshold) == (False, default_threshold(0.05))
    assert result.more_labels == 77


def test_repeats_and_the_faqs_own_words_promise_nothing():
    assert not fitted(outcomes([0.9], "a") * 500).calibration.promised
    assert not fitted(outcomes([1.0] * 500, "a")).calibration.promised


def test_a_wide_budget_does_not_loosen_the_bot_without_a_promise():
    assert fitted(outcomes([0.9] * 3, "a"), budget=0.2).calibration.threshold == default_threshold(0.05)


def test_unchanged_traffic_raises_no_alarm():
    rng = np.random.default_rng(0)
    for _ in range(10):
        confidences = np.where(rng.random(4000) < 0.08, rng.random(4000), rng.uniform(0.9, 1, 4000)).tolist()
        watch = DriftWatch(Doubt.of(confidences[:1000]), drifted=False)
        for start in range(1000, 4000, 5):
            watch.record(confidences[start : start + 5])
            assert not watch.drifted


def test_drift_is_raised_by_harder_traffic_alone_and_clears_when_it_passes():
    rng = np.random.default_rng(0)
    doubts = 1 - rng.beta(4, 1, 2000)
    watch = DriftWatch(Doubt(len(doubts), doubts.mean(), doubts.var()), drifted=False)
    states = []
    for confidences in (rng.beta(4, 1, 1000), rng.beta(9, 1, 300), rng.beta(2, 1, 100), rng.beta(4, 1, 1000)):
        for confidence in confidences:
            watch.record([confidence])
        states.append(watch.drifted)
    assert states == [False, False, True, False]
