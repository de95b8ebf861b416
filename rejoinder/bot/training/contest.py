"""Sets two scorers the same 1-of-10 questions, as `rejoinder replay` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.replay.bootstrap import Ledger, difference
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.questions import with_questions
from rejoinder.bot.skills.dialogs.versions import TrainingError
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.turns import TURNS_READ
from rejoinder.scorers.ranking import rank_of_first

_MOST_QUESTIONS_OF_A_DIALOG = 10


@dataclass(frozen=True, slots=True)
class Verdict:
    dialogs: int
    recalls: tuple[float, float]  # At 1 of 10: before, after.
    mrr_gain: Share

    @property
    def is_a_win(self) -> bool:
        return self.mrr_gain.low > 0 and self.recalls[1] >= self.recalls[0]

    def __str__(self) -> str:
        gain = self.mrr_gain
        return (
            f"On {self.dialogs:,} held-out dialogs, recall at 1 of 10 is {self.recalls[1]:.3f}, against "
            f"{self.recalls[0]:.3f} for the scorer in use. MRR changes by {gain.value:+.3f} "
            f"({gain.low:+.3f} to {gain.high:+.3f})."
        )


class Contest:
    def __init__(self, dialogs: Sequence[Dialog]) -> None:
        self._questions = [each[:_MOST_QUESTIONS_OF_A_DIALOG] for _, each in with_questions(dialogs) if each]
        if not self._questions:
            raise TrainingError(
                "The held-out dialogs have under ten different replies, too few to judge a model by. "
                "`rejoinder add dialogs` adds more."
            )

    def between(self, holder: ReplyScorer, challenger: ReplyScorer) -> Verdict:
        (recall_before, before), (recall_after, after) = self._results(holder), self._results(challenger)
        return Verdict(len(self._questions), (recall_before, recall_after), difference(before, after))

    def _results(self, scorer: ReplyScorer) -> tuple[float, Ledger]:
        asked = [each for questions in self._questions for each in questions]
        texts = list({text for each in asked for text in (*each.context[-TURNS_READ:], *each.candidates)})
        read = dict(zip(texts, scorer.read(texts, "Reading the held-out dialogs"), strict=True))
        reciprocal_ranks, firsts = Ledger(), 0
        for questions in self._questions:
            scores = [
                scorer.score(
                    [read[text] for text in each.context[-TURNS_READ:]],
                    [read[text] for text in each.candidates],
                )
                for each in questions
            ]
            ranks = rank_of_first(np.array(scores))
            reciprocal_ranks.add((1 / ranks).sum(), len(ranks))
            firsts += int((ranks == 1).sum())
        return firsts / len(asked), reciprocal_ranks
