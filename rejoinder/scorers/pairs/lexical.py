"""TF-IDF and BM25, over stemmed words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.preprocessing import normalize

from rejoinder.scorers.pairs.scorer import Budget, Design
from rejoinder.scorers.pairs.tasks import EntailmentTask, Pair, RankingTask, Target, Task, distinct_rows
from rejoinder.scorers.words import stem, words

K1, B = 1.5, 0.75

_WEIGHTS = "weights.npz"
# Words are hashed, so that one never met in training still matches itself, as the rarest of words.
_BUCKETS = 2**22


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


_COUNTER = HashingVectorizer(analyzer=terms, n_features=_BUCKETS, alternate_sign=False, norm=None)


class LexicalScorer:
    """Counts words in the training pairs' second texts, and maps its one number onto the task's labels."""

    def __init__(self, design: Design, target: Target, folder: Path | None = None) -> None:
        self.design, self.target = design, target
        self._holders = np.zeros(_BUCKETS, np.int32)  # How many documents hold each word.
        self._documents, self._words = 0, 0
        self._line = np.array([[1.0], [0.0]])  # A slope and an intercept for each output.
        if folder:
            with np.load(folder / _WEIGHTS) as saved:
                self._holders, self._line = saved["holders"], saved["line"]
                self._documents, self._words = map(int, saved["totals"])

    def score(self, pairs: Sequence[Pair]) -> NDArray[np.float64]:
        outputs = self._overlap(pairs)[:, None] * self._line[0] + self._line[1]
        scores: NDArray[np.float64] = softmax(outputs, axis=1) if self.target.classes else outputs[:, 0]
        return scores

    def fit(self, task: Task, budget: Budget) -> None:
        self.target = task.target()
        counts = _COUNTER.transform({second for _, second in task.pairs})
        np.add.at(self._holders, counts.indices, 1)
        self._documents += counts.shape[0]
        self._words += int(counts.sum())
        self._line = self._fitted_line(task)

    def write(self, folder: Path) -> None:
        totals = [self._documents, self._words]
        np.savez_compressed(folder / _WEIGHTS, holders=self._holders, line=self._line, totals=totals)

    def _fitted_line(self, task: Task) -> NDArray[np.float64]:
        if isinstance(task, RankingTask):
            return np.array([[1.0], [0.0]])
        model = LogisticRegression(C=100) if isinstance(task, EntailmentTask) else LinearRegression()
        model.fit(self._overlap(task.pairs)[:, None], task.labels)
        line = np.array([np.ravel(model.coef_), np.ravel(model.intercept_)])
        # With two classes, the library gives only the second one's odds against the first.
        return np.pad(line, ((0, 0), (1, 0))) if len(self.target.classes) == 2 else line

    def _overlap(self, pairs: Sequence[Pair]) -> NDArray[np.float64]:
        if not pairs:
            return np.zeros(0)
        firsts, seconds = (_counted(side) for side in zip(*pairs, strict=True))
        weigh = self._bm25 if self.design.name == "bm25" else self._tfidf
        return np.asarray(weigh(firsts, seconds).sum(axis=1)).ravel()

    def _tfidf(self, firsts: Any, seconds: Any) -> Any:
        for counts in (firsts, seconds):
            rarity = 1 + np.log((1 + self._documents) / (1 + self._holders[counts.indices]))
            counts.data = (1 + np.log(counts.data)) * rarity
        return normalize(firsts).multiply(normalize(seconds))

    def _bm25(self, queries: Any, documents: Any) -> Any:
        holders = self._holders[queries.indices]
        # Lucene's form. The classic one is zero or negative for a word in half of the documents.
        queries.data *= np.log1p((self._documents - holders + 0.5) / (holders + 0.5))
        usual_length = self._words / self._documents if self._words else 1
        lengths = np.repeat(np.asarray(documents.sum(axis=1)).ravel(), np.diff(documents.indptr))
        documents.data *= (K1 + 1) / (documents.data + K1 * (1 - B + B * lengths / usual_length))
        return queries.multiply(documents)


def _counted(texts: Sequence[str]) -> Any:
    distinct, rows = distinct_rows(texts)
    return _COUNTER.transform(distinct)[rows]
