"""Measures any scorer on any task, with 95% bootstrap intervals."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from rejoinder.scorers.pairs.scorer import Scorer
from rejoinder.scorers.pairs.tasks import EntailmentTask, PairError, RankingTask, SimilarityTask, Task
from rejoinder.scorers.ranking import average_precision, ranks_of_right

# From rows of questions or pairs, along the last axis, to a figure on them.
Statistic = Callable[[NDArray[np.int64]], Any]

_RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


@dataclass(frozen=True, slots=True)
class Evaluation:
    task: Task
    size: int  # Questions for ranking, otherwise pairs. These are what is resampled.
    statistics: dict[str, Statistic]

    def figures(self) -> dict[str, Estimate]:
        return {name: _estimate(each, self.size) for name, each in self.statistics.items()}

    def gains_over(self, other: "Evaluation") -> dict[str, Estimate]:
        """Paired: both scorers meet the same resamples."""
        if other.task != self.task:
            raise PairError("Two scorers can be compared only on the same pairs.")

        def gain(name: str) -> Statistic:
            return lambda rows: self.statistics[name](rows) - other.statistics[name](rows)

        return {name: _estimate(gain(name), self.size) for name in self.statistics}


def evaluate(scorer: Scorer, task: Task) -> Evaluation:
    """A scorer trained for ranking can be measured on similarity, and the reverse."""
    if bool(scorer.target.classes) != isinstance(task, EntailmentTask):
        raise PairError(
            f"The scorer was trained for {scorer.target.kind}, but these pairs are labelled for {task.kind}. "
            "Name the right labels with --task or --label, or train it further with --from."
        )
    if isinstance(task, RankingTask):
        task = task.as_test()
        size, unit = len(task.questions), "questions with a right answer and a wrong one"
    else:
        size, unit = len(task.pairs), "pairs"
    if size < 2:
        raise PairError(f"Evaluation needs at least two {unit}.")
    if isinstance(task, RankingTask):
        return Evaluation(task, size, _ranking(scorer, task))
    if isinstance(task, SimilarityTask):
        return Evaluation(task, size, _similarity(scorer, task))
    return Evaluation(task, size, _entailment(scorer, task))


def _ranking(scorer: Scorer, task: RankingTask) -> dict[str, Statistic]:
    ends = np.cumsum([len(each.right) + len(each.wrong) for each in task.questions])
    best, precision = [], []
    for question, scores in zip(task.questions, np.split(scorer.score(task.pairs), ends[:-1]), strict=True):
        right, wrong = np.split(scores, [len(question.right)])
        ranks = ranks_of_right(right, wrong)
        best.append(ranks[0])
        precision.append(average_precision(ranks))
    firsts = np.array(best)
    return {"mrr": _mean(1 / firsts), "map": _mean(np.array(precision)), "recall_at_1": _mean(firsts == 1)}


def _similarity(scorer: Scorer, task: SimilarityTask) -> dict[str, Statistic]:
    task.target()  # Nothing correlates with labels that are all the same.
    scores, labels = scorer.score(task.pairs), np.array(task.labels)
    return {
        "pearson": lambda rows: _correlation(scores[rows], labels[rows]),
        "spearman": lambda rows: _correlation(
            *(stats.rankdata(each[rows], axis=-1) for each in (scores, labels))
        ),
    }


def _entailment(scorer: Scorer, task: EntailmentTask) -> dict[str, Statistic]:
    classes = scorer.target.classes
    if unknown := sorted(set(task.labels) - set(classes)):
        raise PairError(
            f"The scorer knows the classes {', '.join(classes)}, but not {', '.join(unknown[:5])}."
        )
    verdicts = np.array(classes)[scorer.score(task.pairs).argmax(1)]
    return {"accuracy": _mean(verdicts == np.array(task.labels))}


def _mean(values: NDArray[Any]) -> Statistic:
    return lambda rows: values[rows].mean(-1)


def _correlation(scores: NDArray[Any], labels: NDArray[Any]) -> Any:
    """0 where a side is constant, as happens in resamples of a small test."""
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        return np.nan_to_num(stats.pearsonr(scores, labels, axis=-1).statistic)


def _estimate(statistic: Statistic, size: int) -> Estimate:
    rows = np.arange(size)
    interval = stats.bootstrap(
        (rows,),
        lambda drawn, axis: statistic(drawn.astype(np.int64)),
        n_resamples=_RESAMPLES,
        batch=100,
        method="percentile",
        rng=0,
    ).confidence_interval
    return Estimate(float(statistic(rows)), float(interval.low), float(interval.high))
