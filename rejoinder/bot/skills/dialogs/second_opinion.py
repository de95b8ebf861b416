"""The careful encoder's view of the evidence, for stores small enough for it to have read."""

from dataclasses import dataclass

import numpy as np

from rejoinder.bot.skills.dialogs.evidence import Evidence
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.runtime import Floats, OnnxModel

_SHARPNESS = 12


@dataclass(frozen=True, slots=True)
class SecondOpinion:
    encoder: OnnxModel
    vectors: Floats  # By turn.

    def numbers(self, question: str, evidence: Evidence) -> Floats:
        """The evidence's numbers with more columns. A change here calls for `make dialog-calibrator`."""
        [asked] = self.encoder.run([prepared(question)])
        found, allied = np.array(evidence.found), evidence.allied
        to_questions, to_replies = self.vectors[found - 1] @ asked, self.vectors[found] @ asked
        columns = []
        for similarity in (to_questions, to_replies, (2 * to_questions + to_replies) / 3):
            ours, theirs = (allied * similarity).max(axis=1), (~allied * similarity).max(axis=1)
            votes = np.exp(_SHARPNESS * similarity)
            mean = allied @ similarity / allied.sum(axis=1)
            columns += [ours, mean, (ours - theirs).clip(-0.4, 0.4), allied @ votes / votes.sum()]
        own = self.vectors[np.array(evidence.replies) - 1] @ asked
        return np.column_stack([evidence.numbers, own, -np.log(1.03 - own), *columns]).astype(np.float32)
