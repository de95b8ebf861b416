"""A network and a head as a scorer, and how they learn each kind of task."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import nn

from rejoinder.progress import shown
from rejoinder.scorers.pairs.batches import contests, shuffled_batches
from rejoinder.scorers.pairs.heads import SHARPNESS, CosineHead, LearnedHead
from rejoinder.scorers.pairs.networks import network_for
from rejoinder.scorers.pairs.scorer import TRANSFORMERS, Budget, Design
from rejoinder.scorers.pairs.tasks import EntailmentTask, Pair, RankingTask, Target, Task, distinct_rows
from rejoinder.scorers.training.loop import Effort, best_device, train
from rejoinder.scorers.words import tidy

_BASE, _WEIGHTS = "encoder", "weights.safetensors"
_TRANSFORMER_RATE, _SMALL_RATE, _HEAD_RATE = 3e-5, 3e-3, 5e-3
_PAIRS_WORTH_A_BAR = 10_000
_CHARACTERS_A_TOKEN = 30  # At the very most. What lies beyond would be tokenised only to be cut off.


class NeuralScorer:
    def __init__(self, design: Design, target: Target, folder: Path | None = None, seed: int = 0) -> None:
        torch.manual_seed(seed)
        self.design, self.target = design, target
        self._network = network_for(design, str(folder / _BASE) if folder else None).to(best_device()).eval()
        self._head = self._new_head()
        if folder:
            self._own_weights().load_state_dict(load_file(folder / _WEIGHTS))

    def score(self, pairs: Sequence[Pair]) -> NDArray[np.float64]:
        pairs, rows = distinct_rows(pairs)  # Equal pairs must tie, to the last digit.
        size = self._network.pairs_at_once
        starts = range(0, len(pairs), size)
        outputs = torch.empty(len(pairs), len(self.target.classes) or 1, dtype=torch.float64)
        with torch.no_grad():
            for start in shown(starts, "Scoring") if len(pairs) > _PAIRS_WORTH_A_BAR else starts:
                outputs[start : start + size] = self._outputs(pairs[start : start + size]).cpu()
        outputs = outputs[rows]
        if self.target.classes:
            return np.asarray((outputs * SHARPNESS).softmax(1))
        return np.asarray(self.target.low + outputs[:, 0] * (self.target.high - self.target.low))

    def fit(self, task: Task, budget: Budget) -> None:
        torch.manual_seed(budget.seed)
        before, self.target = self.target, task.target()
        same_outputs = (before.kind, before.classes) == (self.target.kind, self.target.classes)
        if not same_outputs or isinstance(self._head, LearnedHead) != self._wants_learned_head():
            self._head = self._new_head()
        if not budget.steps:
            return
        usual_rate = _TRANSFORMER_RATE if self.design.name in TRANSFORMERS else _SMALL_RATE
        tuned = [each for each in self._network.parameters() if each.requires_grad]
        groups = [
            {"params": tuned, "lr": budget.learning_rate or usual_rate},
            {"params": list(self._head.parameters()), "lr": _HEAD_RATE},
        ]
        losses = self._losses(task, budget.batch, random.Random(budget.seed))
        whole, effort = nn.ModuleList([self._network, self._head]), Effort(budget.steps, budget.minutes * 60)
        train(whole, groups, lambda _: next(losses), effort, f"Training {self.design.name}")

    def write(self, folder: Path) -> None:
        self._network.base.save(str(folder / _BASE), create_model_card=False)
        weights = self._own_weights().state_dict()
        save_file({name: each.cpu().clone() for name, each in weights.items()}, folder / _WEIGHTS)

    def _losses(self, task: Task, size: int, draw: random.Random) -> Iterator[Any]:
        if isinstance(task, RankingTask):
            for batch in contests(task, size, self._network.rivals, draw):
                logits = SHARPNESS * self._outputs([pair for contest in batch for pair in contest])[:, 0]
                rows = nn.utils.rnn.pad_sequence(logits.split(list(map(len, batch))), True, -torch.inf)
                yield -rows.log_softmax(1)[:, 0].mean()
        elif isinstance(task, EntailmentTask):
            classes = torch.tensor([self.target.classes.index(label) for label in task.labels])
            for rows in shuffled_batches(range(len(classes)), size, draw):
                logits = SHARPNESS * self._outputs([task.pairs[row] for row in rows])
                yield nn.functional.cross_entropy(logits, classes[rows].to(logits.device))
        else:
            shares = (torch.tensor(task.labels) - self.target.low) / (self.target.high - self.target.low)
            for rows in shuffled_batches(range(len(shares)), size, draw):
                outputs = self._outputs([task.pairs[row] for row in rows])[:, 0]
                yield nn.functional.mse_loss(outputs, shares[rows].to(outputs.device))

    def _outputs(self, pairs: Sequence[Pair]) -> Any:
        longest = self.design.max_tokens * _CHARACTERS_A_TOKEN
        clean = {text: tidy(text[:longest]) for text in {text for pair in pairs for text in pair}}
        return self._head(self._network([(clean[first], clean[second]) for first, second in pairs]))

    def _wants_learned_head(self) -> bool:
        return self.design.head == "learned" or (self.design.head is None and bool(self.target.classes))

    def _new_head(self) -> Any:
        outputs = len(self.target.classes) or 1
        if self._wants_learned_head():
            return LearnedHead(outputs, self._network.details).to(best_device())
        return CosineHead(outputs).to(best_device())

    def _own_weights(self) -> Any:
        return nn.ModuleDict({"layers": self._network.layers, "head": self._head})
