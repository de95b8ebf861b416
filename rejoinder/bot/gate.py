"""The thresholds that keep every skill to one error budget."""

from dataclasses import dataclass, replace

import numpy as np

from rejoinder.bot.decision import Candidate
from rejoinder.scorers.odds import Correction

LABELLED_SKILLS = ("faq", "smalltalk")  # Labelled traffic names FAQ entries.


@dataclass(frozen=True, slots=True)
class Gate:
    """The least confidence at which to answer, on the skills' own scale, and the correction to report.

    Labels vouch only for the skills that they are about. `unlabelled` is the others' threshold.
    """

    threshold: float
    correction: Correction | None = None
    unlabelled: float | None = None

    def threshold_of(self, skill: str) -> float:
        return self.threshold if skill in LABELLED_SKILLS or self.unlabelled is None else self.unlabelled

    def passes(self, candidate: Candidate) -> bool:
        return candidate.confidence >= self.threshold_of(candidate.skill)

    def corrected(self, candidate: Candidate) -> Candidate:
        return replace(candidate, confidence=self._reported(candidate.skill, candidate.confidence))

    def corrected_threshold(self, skill: str) -> float:
        return self._reported(skill, self.threshold_of(skill))

    def _reported(self, skill: str, confidence: float) -> float:
        if not (self.correction and skill in LABELLED_SKILLS):
            return confidence
        return float(self.correction(np.array(confidence)))
