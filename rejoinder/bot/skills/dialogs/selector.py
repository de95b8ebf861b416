"""From a conversation to past replies with probabilities."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

import rejoinder.scorers.dialogs
from rejoinder.bot.skills.dialogs.evidence import Evidence, gather
from rejoinder.retrieval.dialog_index import DialogIndex
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.dialogs.turns import Read
from rejoinder.scorers.network import Network
from rejoinder.scorers.odds import Correction, sigmoid
from rejoinder.scorers.reservations import has_reservation
from rejoinder.scorers.words import wording

SHIPPED_CALIBRATOR = Path(rejoinder.scorers.dialogs.__file__).with_name("calibrator.json")

_SUREST = 0.995
_RULED_OUT = 0.01  # A factor, which keeps such replies in order.
_RESERVED = 0.49  # Under any threshold for answering.


@dataclass(frozen=True, slots=True)
class Choice:
    reply: int
    probability: float


@cache
def shipped_calibrator() -> Network:
    return Network(json.loads(SHIPPED_CALIBRATOR.read_text()))


@dataclass(frozen=True, slots=True)
class Selector:
    index: DialogIndex
    scorer: ReplyScorer
    adaptation: Correction = field(default_factory=Correction)

    def evidence(
        self, context: Sequence[Read], said: Sequence[Read], hidden: frozenset[int]
    ) -> Evidence | None:
        found = self.index.search(context, self.scorer.head, hidden)
        return gather(self.index, self.scorer, context, said, found)

    def choose(self, context: Sequence[Read], said: Sequence[Read], hidden: frozenset[int]) -> list[Choice]:
        """Best first. `said` is not repeated, and the `hidden` dialogs are not drawn on."""
        evidence = self.evidence(context, said, hidden)
        if evidence is None:
            return []
        probabilities = sigmoid(shipped_calibrator()(evidence.numbers)).clip(max=_SUREST)
        probabilities = self.adaptation(probabilities) * np.where(evidence.ruled_out, _RULED_OUT, 1)
        for row in np.flatnonzero(probabilities > _RESERVED):
            if self._has_reservation(context, evidence, row):
                probabilities[row] *= _RESERVED
        order = np.argsort(-probabilities, kind="stable")
        return [Choice(evidence.replies[row], float(probabilities[row])) for row in order]

    def _has_reservation(self, context: Sequence[Read], evidence: Evidence, row: int) -> bool:
        questions = [self.index.texts[reply - 1] for reply in evidence.replies]
        asked, theirs = context[-1].text, questions.pop(row)
        if wording(asked) == wording(theirs):
            return False
        if not self.scorer.encoders[0].can_read(asked):
            return True
        # One word can be a whole answer to the helper's question.
        return (len(context) == 1 or len(context[-1].terms) > 1) and has_reservation(
            prepared(asked), [prepared(theirs)], questions
        )
