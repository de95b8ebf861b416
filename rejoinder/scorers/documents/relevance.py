"""A cross-encoder that says how well a text answers a question."""

from collections.abc import Sequence
from pathlib import Path

from rejoinder.scorers.models import ModelError
from rejoinder.scorers.runtime import OnnxModel

_MAX_TOKENS = 256


class Relevance:
    def __init__(self, folder: Path) -> None:
        self._model = OnnxModel(folder, _MAX_TOKENS)
        if self._model.width != 1:
            raise ModelError(
                f"The selector must give one score for a pair of texts. This one gives {self._model.width}."
            )

    def score(self, question: str, texts: Sequence[str]) -> list[float]:
        """Log-odds, roughly."""
        scores: list[float] = self._model.run([(question, text) for text in texts])[:, 0].tolist()
        return scores
