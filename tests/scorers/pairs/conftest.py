import pytest

from rejoinder.scorers.pairs.tasks import EntailmentTask, RankingTask, SimilarityTask

# The two sides share no word and no meaning, so only training can tell which belong together.
FIRSTS = ["red apple", "cold river", "loud engine", "old book"]
SECONDS = ["tax form", "tennis match", "blue whale", "violin"]


@pytest.fixture(scope="session")
def tasks():
    pairs = tuple((first, second) for first in FIRSTS for second in SECONDS)
    belong = [pair in zip(FIRSTS, SECONDS, strict=True) for pair in pairs]
    return {
        "ranking": RankingTask.of(pairs, belong),
        "right answers only": RankingTask.of(zip(FIRSTS, SECONDS, strict=True), [True] * 4),
        "similarity": SimilarityTask(pairs, tuple(5.0 if each else 1.0 for each in belong)),
        "entailment": EntailmentTask(pairs, tuple("yes" if each else "no" for each in belong)),
    }
