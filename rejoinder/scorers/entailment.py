"""A cross-encoder that reads two texts together and says whether one follows from the other."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rejoinder.scorers.models import ModelError
from rejoinder.scorers.runtime import Floats, OnnxModel


class Entailment:
    def __init__(self, folder: Path, setting: str, max_tokens: int) -> None:
        self._model = OnnxModel(folder, max_tokens)
        self.fingerprint = self._model.fingerprint
        labels = self._model.labels
        if not {"entailment", "contradiction"} <= set(labels):
            raise ModelError(
                f"The {setting} must be an entailment (NLI) model, with labels named entailment and "
                f"contradiction. This one has: {', '.join(labels)}."
            )
        self._columns = [labels.index("entailment"), labels.index("contradiction")]

    def judge(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each (premise, hypothesis), the log-probabilities of entailment and of contradiction."""
        logits = self._model.run(pairs)
        judged: Floats = (logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))[:, self._columns]
        return judged
