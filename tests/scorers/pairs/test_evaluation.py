from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import average_precision_score

from rejoinder.scorers.pairs.evaluation import evaluate
from rejoinder.scorers.pairs.tasks import (
    EntailmentTask,
    PairError,
    Question,
    RankingTask,
    SimilarityTask,
    Target,
)

RANKING = Target("ranking")


@dataclass(frozen=True)
class Told:
    """Each pair's second text is its score."""

    target: Target = RANKING

    def score(self, pairs):
        scores = np.array([float(second) for _, second in pairs])
        return np.stack([1 - scores, scores], axis=1) if self.target.classes else scores


JUDGE = Told(Target("entailment", ("no", "yes")))


def ranking(*questions):
    return RankingTask(tuple(Question("q", *(tuple(map(str, side)) for side in each)) for each in questions))


def scored(scores):
    return tuple(("first", str(score)) for score in scores)


def values(scorer, task):
    return {name: each.value for name, each in evaluate(scorer, task).figures().items()}


def test_ranking_figures_leave_out_questions_that_no_order_could_change():
    task = ranking(([9, 2], [5, 1]), ([3], [4, 5]), ([1], []), ([], [1]))
    assert evaluate(Told(), task).size == 2
    assert values(Told(), task) == pytest.approx(
        {"mrr": 2 / 3, "map": (5 / 6 + 1 / 3) / 2, "recall_at_1": 0.5}
    )


def test_ties_count_against_the_scorer():
    tied = ([1, 1], [1, 1])
    assert values(Told(), ranking(tied, tied)) == pytest.approx(
        {"mrr": 1 / 3, "map": 5 / 12, "recall_at_1": 0}
    )


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.permutations(range(7)), st.integers(1, 6))
def test_map_is_scikit_learns_where_nothing_ties(scores, rights):
    question = (scores[:rights], scores[rights:])
    expected = average_precision_score(np.arange(7) < rights, scores)
    assert values(Told(), ranking(question, question))["map"] == pytest.approx(expected)


def test_right_answers_alone_meet_nine_of_other_questions():
    task = ranking(*(([index, 100], []) for index in range(30)))
    for question in task.as_test().questions:
        assert len(set(question.wrong) - set(question.right)) == 9
    assert task.as_test() == task.as_test()


def test_correlations_are_scipys_and_zero_for_a_constant_scorer():
    labels = tuple(np.random.default_rng(0).integers(0, 6, 50).astype(float))
    scores = np.exp(labels + np.random.default_rng(1).normal(size=50))
    expected = {"pearson": stats.pearsonr(scores, labels)[0], "spearman": stats.spearmanr(scores, labels)[0]}
    assert values(Told(), SimilarityTask(scored(scores), labels)) == pytest.approx(expected)
    assert values(Told(), SimilarityTask(scored([1] * 50), labels)) == {"pearson": 0, "spearman": 0}


def test_the_interval_for_accuracy_is_about_the_binomial_one():
    [figure] = (
        evaluate(JUDGE, EntailmentTask(scored([1] * 300 + [0] * 100), ("yes",) * 400)).figures().values()
    )
    assert (figure.low, figure.value, figure.high) == pytest.approx((0.708, 0.75, 0.792), abs=0.008)


def test_pairing_shows_a_gain_that_overlapping_intervals_hide():
    class Stricter(Told):
        def score(self, pairs):
            return super().score(pairs) + np.array([0.2, 0])

    task = EntailmentTask(scored([1] * 200 + [0.55] * 12 + [0] * 188), ("yes",) * 400)
    better, worse = evaluate(JUDGE, task), evaluate(Stricter(JUDGE.target), task)
    assert worse.figures()["accuracy"].high > better.figures()["accuracy"].low
    gain = better.gains_over(worse)["accuracy"]
    assert 0 < gain.low < gain.value == pytest.approx(0.03)
    with pytest.raises(PairError, match="same pairs"):
        better.gains_over(evaluate(JUDGE, EntailmentTask(scored([1, 0]), ("yes", "no"))))


@pytest.mark.parametrize(
    ("scorer", "task", "cause"),
    [
        (JUDGE, ranking(([1], [0]), ([1], [0])), "trained for entailment"),
        (Told(), EntailmentTask(scored([1, 0]), ("yes", "no")), "trained for ranking"),
        (JUDGE, EntailmentTask(scored([1, 0]), ("yes", "maybe")), "but not maybe"),
        (Told(), ranking(([1], [0])), "at least two questions"),
        (Told(), SimilarityTask(scored([1, 0]), (3.0, 3.0)), "two different scores"),
    ],
)
def test_what_cannot_be_measured_is_refused(scorer, task, cause):
    with pytest.raises(PairError, match=cause):
        evaluate(scorer, task)
