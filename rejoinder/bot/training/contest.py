"""Sets two scorers the same 1-of-10 questions, as `rejoinder replay` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import bootstrap

from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.questions import with_questions
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.turns import TURNS_READ
from rejoinder.scorers.ranking import rank_of_first

_MOST_QUESTIONS_OF_A_DIALOG = 10
_FEWEST_DIALOGS = 5


@dataclass(frozen=True, slots=True)
class Verdict:
    dialogs: int
    recalls: tuple[float, float]  # At 1 of 10: before, after.
    mrr_gain: Share  # With a 90% interval, as only a gain is in question.

    @property
    def is_a_win(self) -> bool:
        return self.mrr_gain.low > 0 and self.recalls[1] >= self.recalls[0]

    def __str__(self) -> str:
        gain = self.mrr_gain
        return (
            f"On {self.dialogs:,} held-out dialogs, recall at 1 of 10 is {self.recalls[1]:.3f}, against "
            f"{self.recalls[0]:.3f} for the scorer in use. MRR changes by {gain.value:+.3f} "
            f"(90% interval {gain.low:+.3f} to {gain.high:+.3f})."
        )


def can_judge(dialogs: Sequence[Dialog]) -> bool:
    return sum(bool(questions) for _, questions in with_questions(dialogs)) >= _FEWEST_DIALOGS


class Contest:
    def __init__(self, dialogs: Sequence[Dialog]) -> None:
        self._questions = [each[:_MOST_QUESTIONS_OF_A_DIALOG] for _, each in with_questions(dialogs) if each]

    def between(self, holder: ReplyScorer, challenger: ReplyScorer) -> Verdict:
        before, after = self._ranks(holder), self._ranks(challenger)
        sizes = np.array([len(each) for each in self._questions])
        gains = np.add.reduceat(1 / after - 1 / before, sizes.cumsum() - sizes)
        low, high = bootstrap(
            (gains, sizes), _mean_gain, paired=True, confidence_level=0.9, method="percentile", rng=0
        ).confidence_interval
        recalls = float((before == 1).mean()), float((after == 1).mean())
        return Verdict(len(sizes), recalls, Share(_mean_gain(gains, sizes), float(low), float(high)))

    def _ranks(self, scorer: ReplyScorer) -> NDArray[np.int64]:
        asked = [(each.context[-TURNS_READ:], each.candidates) for some in self._questions for each in some]
        texts = list({text for context, candidates in asked for text in (*context, *candidates)})
        read = dict(zip(texts, scorer.read(texts, "Reading the held-out dialogs"), strict=True))
        return rank_of_first(
            [
                scorer.score([read[text] for text in context], [read[text] for text in candidates])
                for context, candidates in asked
            ]
        )


def _mean_gain(gains: ArrayLike, sizes: ArrayLike) -> float:
    return float(np.sum(gains) / np.sum(sizes))
