"""What is kept of a trial as it streams by: a few numbers for each question, and the worst mistakes."""

import heapq
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence

from rejoinder.bot.replay import bootstrap
from rejoinder.bot.replay.bootstrap import Ledger
from rejoinder.bot.replay.judging import Verdict
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.trials import TRAFFIC, Trial

MISTAKES_KEPT = 20


class Tally:
    def __init__(self, trial: Trial, conversations: Iterable[Sequence[Verdict]] = ()) -> None:
        self.trial = trial
        self.ledgers = {figure.name: Ledger() for figure in trial.figures}
        self.actions: Counter[str] = Counter()
        self.failures: Counter[str] = Counter()
        self.skills: set[str] = set()
        self.seconds = array("f")
        self.answerable = 0
        # These three hold an item for each guess that has a confidence.
        self.confidences, self.right, self.covering = array("d"), array("B"), array("B")
        self._mistakes: list[tuple[float, int, Verdict]] = []
        for conversation in conversations:
            self.add(conversation)

    def __len__(self) -> int:
        return len(self.seconds)

    @property
    def conversations(self) -> int:
        return len(self.ledgers[self.trial.figures[0].name].conversations)

    def add(self, conversation: Sequence[Verdict]) -> None:
        """Verdicts that are added together are resampled together."""
        for name, ledger in self.ledgers.items():
            counts = [each.counts[name] for each in conversation]
            ledger.add(sum(hits for hits, _ in counts), sum(of for _, of in counts))
        for verdict in conversation:
            self._keep(verdict)

    def shares(self) -> dict[str, Share]:
        return {name: self._share(ledger) for name, ledger in self.ledgers.items()}

    def mistakes(self) -> list[Verdict]:
        """The most confident first."""
        return [verdict for *_, verdict in sorted(self._mistakes, reverse=True)]

    def _share(self, ledger: Ledger) -> Share:
        if self.trial != TRAFFIC:
            return bootstrap.estimate(ledger)
        hits, of = ledger.sums()
        return Share.counted(int(hits), of)

    def _keep(self, verdict: Verdict) -> None:
        self.seconds.append(verdict.seconds)
        self.answerable += verdict.answerable
        self.failures.update(verdict.failures)
        if verdict.action:
            self.actions[verdict.action] += 1
        if guess := verdict.guess:
            self.skills.update(filter(None, [guess.skill]))
            if guess.confidence is not None:
                self.confidences.append(guess.confidence)
                self.right.append(guess.right)
                self.covering.append(guess.right and verdict.answerable)
            if not guess.right:
                keep = heapq.heappush if len(self._mistakes) < MISTAKES_KEPT else heapq.heappushpop
                keep(self._mistakes, (guess.confidence or 0.0, -len(self), verdict))
