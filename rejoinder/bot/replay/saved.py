"""A run on disk, for a later one to be compared with. It holds counts and no text of the file."""

from array import array
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, FiniteFloat, NonNegativeInt, ValidationError, model_validator

from rejoinder.bot.replay import bootstrap
from rejoinder.bot.replay.bootstrap import Ledger
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.running import Plan, Run
from rejoinder.bot.replay.tally import Tally


class _SavedLedger(BaseModel):
    pairs: list[tuple[FiniteFloat, NonNegativeInt]]
    conversations: list[NonNegativeInt]

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if max(self.conversations, default=-1) >= len(set(self.pairs)):
            raise ValueError("a conversation has no counts")
        return self

    def ledger(self) -> Ledger:
        return Ledger(
            {pair: number for number, pair in enumerate(self.pairs)}, array("I", self.conversations)
        )


class SavedRun(BaseModel):
    rejoinder_replay: Literal[1]
    file: str
    digest: str
    limit: int | None
    stored: bool = False
    shuffle: bool = False
    trials: dict[str, dict[str, _SavedLedger]]

    @classmethod
    def of(cls, run: Run, digest: str) -> "SavedRun":
        trials = {
            tally.trial.name: {
                name: _SavedLedger(pairs=list(ledger.pairs), conversations=ledger.conversations.tolist())
                for name, ledger in tally.ledgers.items()
            }
            for tally in run.tallies
        }
        plan = run.plan
        return cls(
            rejoinder_replay=1,
            file=plan.path.name,
            digest=digest,
            limit=plan.limit,
            stored=plan.stored,
            shuffle=plan.shuffle,
            trials=trials,
        )

    def changes_in(self, tally: Tally) -> dict[str, tuple[float | None, Share]]:
        """For each figure that both runs have: its value then, and how much it has grown."""
        saved = {name: each.ledger() for name, each in self.trials.get(tally.trial.name, {}).items()}
        both = {name: (saved[name], now) for name, now in tally.ledgers.items() if name in saved}
        if any(len(then.conversations) != len(now.conversations) for then, now in both.values()):
            raise ReplayError(
                "The saved run read this file differently, so the two cannot be paired. Save it again."
            )
        return {name: (then.ratio(), bootstrap.difference(then, now)) for name, (then, now) in both.items()}


def load_comparable(path: Path, plan: Plan, digest: str) -> SavedRun:
    try:
        saved = SavedRun.model_validate_json(path.read_bytes())
    except OSError as error:
        raise ReplayError(f"{path}: cannot read it: {error.strerror}.") from error
    except ValidationError as error:
        raise ReplayError(f"{path}: it is not a run written by `rejoinder replay --save`.") from error
    if saved.digest != digest:
        other = "an earlier version of the file" if saved.file == plan.path.name else "another file"
        raise ReplayError(
            f"{path} is a run of {other} ({saved.file}). Only runs of one file can be compared."
        )
    if saved.limit != plan.limit:
        limit = f"--limit {saved.limit}" if saved.limit else "no --limit"
        raise ReplayError(f"{path} was run with {limit}. This run needs the same to be compared with it.")
    for option, then, now in (
        ("--stored", saved.stored, plan.stored),
        ("--shuffle", saved.shuffle, plan.shuffle),
    ):
        if then != now:
            raise ReplayError(
                f"{path} was run {'with' if then else 'without'} {option}. "
                "This run needs the same to be compared with it."
            )
    if not any(trial.name in saved.trials for trial in plan.trials):
        raise ReplayError(
            f"{path} has only the {' and '.join(saved.trials)} figures, which this run leaves out."
        )
    return saved
