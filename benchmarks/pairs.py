"""Prints the tables of docs/pairs.md: `python -m benchmarks.pairs DATA`."""

import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import typer

from rejoinder.bot.pairs.files import read_task
from rejoinder.scorers.pairs.evaluation import Estimate, Evaluation, evaluate
from rejoinder.scorers.pairs.lifecycle import save, train, transfer
from rejoinder.scorers.pairs.scorer import TRANSFORMERS, Budget, Design, Name
from rejoinder.scorers.pairs.tasks import Kind, RankingTask, Task

_MAX_TOKENS = 48
_BATCH, _TRANSFORMER_BATCH = 64, 8
_TRANSFERRED = ("avg", "rnn-cnn", "bi-encoder")
_DIALOGS = "ubuntu-v2"
_FILES: dict[str, tuple[Kind, str, str]] = {
    _DIALOGS: ("ranking", "dialogs/ubuntu-irc/train.jsonl", "dialogs/ubuntu-v2/test-1000.csv"),
    "trec-qa": ("ranking", "reading/trec-qa/train.csv", "reading/trec-qa/test.csv"),
    "sick": ("entailment", "pairs/sick/SICK_train.txt", "pairs/sick/SICK_test_annotated.txt"),
    "stsb": ("similarity", "pairs/stsb/stsb-en-train.csv", "pairs/stsb/stsb-en-test.csv"),
}
_FIGURES = {
    _DIALOGS: ("recall_at_1", "mrr"),
    "trec-qa": ("map", "mrr"),
    "sick": ("accuracy",),
    "stsb": ("pearson", "spearman"),
}


@dataclass(frozen=True, slots=True)
class Split:
    training: Task
    test: Task


def main(data: Path, steps: int = 50, cross_encoder_questions: int = 200) -> None:
    """The cross-encoder reads each candidate anew, so it is tested on the first questions of ubuntu-v2."""
    sets = {
        name: Split(*(read_task(data / each, kind) for each in files))
        for name, (kind, *files) in _FILES.items()
    }
    alone: dict[tuple[str, str], Evaluation] = {}
    with tempfile.TemporaryDirectory() as after_dialogs:
        _print_header("Trained on each task alone", sets)
        for scorer_name in get_args(Name):
            for name, split in sets.items():
                scorer = train(
                    split.training, Design(scorer_name, max_tokens=_MAX_TOKENS), _budget(scorer_name, steps)
                )
                test = split.test
                if name == _DIALOGS and scorer_name == "cross-encoder":
                    test = RankingTask(test.questions[:cross_encoder_questions])
                if name == _DIALOGS and scorer_name in _TRANSFERRED:
                    save(scorer, Path(after_dialogs, scorer_name))
                alone[scorer_name, name] = evaluate(scorer, test)
            _print_row(scorer_name, {name: alone[scorer_name, name].figures() for name in sets})

        del sets[_DIALOGS]
        _print_header("Gain from training on dialogs first", sets)
        for scorer_name in _TRANSFERRED:
            gains = {}
            for name, split in sets.items():
                scorer = transfer(
                    split.training, Path(after_dialogs, scorer_name), _budget(scorer_name, steps)
                )
                gains[name] = evaluate(scorer, split.test).gains_over(alone[scorer_name, name])
            _print_row(scorer_name, gains, sign="+")
    print(f"\n{time.process_time() / 60:.1f} minutes of processor time.")


def _budget(scorer_name: str, steps: int) -> Budget:
    return Budget(steps, batch=_TRANSFORMER_BATCH if scorer_name in TRANSFORMERS else _BATCH)


def _print_header(title: str, sets: Iterable[str]) -> None:
    names = ["Scorer", *(f"{name} {figure}" for name in sets for figure in _FIGURES[name])]
    print(f"\n### {title}\n\n| {' | '.join(names)} |\n|{' --- |' * len(names)}", flush=True)


def _print_row(scorer_name: str, by_set: dict[str, dict[str, Estimate]], sign: str = "") -> None:
    estimates = [figures[figure] for name, figures in by_set.items() for figure in _FIGURES[name]]
    cells = [f"{each.value:{sign}.3f} ({each.low:{sign}.3f} to {each.high:{sign}.3f})" for each in estimates]
    print(f"| {scorer_name} | {' | '.join(cells).replace('0.', '.')} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
