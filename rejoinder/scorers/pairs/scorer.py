"""The one interface of every pair scorer, and the choices that make one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol, get_args

from rejoinder.scorers.pairs.tasks import Pair, PairError, Target, Task

if TYPE_CHECKING:  # The command line reads the names below, and must start quickly.
    import numpy as np
    from numpy.typing import NDArray

Name = Literal[
    "tfidf", "bm25", "avg", "dan", "cnn", "rnn", "rnn-cnn", "attention", "bi-encoder", "cross-encoder"
]
Head = Literal["cosine", "learned"]

LEXICAL = ("tfidf", "bm25")
TRANSFORMERS = ("bi-encoder", "cross-encoder")


@dataclass(frozen=True, slots=True)
class Design:
    name: Name = "bi-encoder"
    head: Head | None = None  # None: learned for entailment, which one number cannot express; else cosine.
    encoder: str | None = None  # The pretrained model to start from, or to take word vectors from.
    max_tokens: int = 128  # Of each text. Lexical scorers read all of it.

    def __post_init__(self) -> None:
        for choice, choices in ((self.name, get_args(Name)), (self.head or "cosine", get_args(Head))):
            if choice not in choices:
                raise PairError(f"{choice} is none of {', '.join(choices)}.")
        if self.name in LEXICAL and (self.head or self.encoder):
            raise PairError(f"{self.name} counts words, so it takes neither a head nor an encoder.")


@dataclass(frozen=True, slots=True)
class Budget:
    """Training ends after the steps or the minutes, whichever run out first."""

    steps: int = 300
    minutes: float = float("inf")
    batch: int = 32  # Pairs in a step.
    learning_rate: float | None = None  # Of the encoder. None: one that suits its size.
    seed: int = 0

    def __post_init__(self) -> None:
        if not (self.steps >= 0 and self.minutes > 0 and self.batch > 0):
            raise PairError("The minutes and the batch must be above 0, and the steps 0 or more.")
        if self.learning_rate is not None and not 0 < self.learning_rate < 1:
            raise PairError("The learning rate must lie between 0 and 1, such as 0.00003.")


class Scorer(Protocol):
    design: Design
    target: Target

    def score(self, pairs: Sequence[Pair]) -> "NDArray[np.float64]":
        """A number for each pair; for entailment, a row of probabilities, one for each of `target.classes`.

        A pair's score does not depend on the other pairs.
        """

    def fit(self, task: Task, budget: Budget) -> None:
        """Goes on from what it has learnt so far, on this task or on another."""

    def write(self, folder: Path) -> None:
        """Its weights. `lifecycle.save` adds the rest."""
