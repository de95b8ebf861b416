"""The shipped calibrator: from the evidence for each candidate to the probability that it is right."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from rejoinder.errors import RejoinderError
from rejoinder.scorers.network import Layer, Scaling
from rejoinder.scorers.odds import Reals, logit, sigmoid
from rejoinder.scorers.runtime import Floats

SHIPPED = Path(__file__).with_name("faq_calibrator.json")


class CalibratorError(RejoinderError):
    """Name a file that `make calibrator` wrote, or none."""


class CandidateModel:
    """P(a candidate is right) = P(one of them is) x P(it is this one).

    Where the first column of the evidence is not all 0, it gives the log-odds of being the one.
    """

    def __init__(self, weights: dict[str, Any]) -> None:
        self._scaling = Scaling(weights)
        self._which, self._whether = Layer(weights["which"]), Layer(weights["whether"])

    def __call__(self, evidence: Floats) -> Reals:
        scaled = self._scaling(evidence)
        scores = evidence[:, 0].astype(float) if evidence[:, 0].any() else self._which(scaled)
        log_shares = scores - np.logaddexp.reduce(scores)
        shares = np.exp(log_shares)
        summary = np.concatenate([shares @ scaled, scaled.mean(axis=0), [-shares @ log_shares]])
        probabilities: Reals = shares * sigmoid(self._whether(summary))
        return probabilities


def check_evidence(probability: float, judged: Floats) -> Reals:
    """What the last stage weighs: the odds so far and the cross-encoder's log-probabilities."""
    return np.array([1.0, logit(np.array(probability)), *judged, *np.exp(judged)])


@dataclass(frozen=True, slots=True)
class Calibrator:
    quick: CandidateModel
    careful: CandidateModel
    check_weights: Reals
    fingerprint: str

    @classmethod
    def load(cls, path: Path = SHIPPED) -> "Calibrator":
        try:
            content = path.read_bytes()
            weights = json.loads(content)
            quick, careful = CandidateModel(weights["quick"]), CandidateModel(weights["careful"])
            return cls(quick, careful, np.array(weights["check"]), hashlib.sha256(content).hexdigest()[:16])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise CalibratorError(f"Cannot read the calibrator {path}: {error}") from error

    def checked(self, probability: float, judged: Floats) -> float:
        return float(sigmoid(check_evidence(probability, judged) @ self.check_weights))
