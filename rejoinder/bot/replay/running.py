"""Streams a file through the bot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.keeper import Standing
from rejoinder.bot.replay import judging, outcomes
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.files import Kind
from rejoinder.bot.replay.judging import Verdict
from rejoinder.bot.replay.progress import counted_off
from rejoinder.bot.replay.questions import with_questions
from rejoinder.bot.replay.tally import Tally
from rejoinder.bot.replay.traffic import read_traffic
from rejoinder.bot.replay.trials import RANKING, TRAFFIC, TURNS, Trial
from rejoinder.errors import RejoinderError
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.ubuntu import read_rankings

_FORMATS = (
    'Replay reads labelled traffic (JSON Lines of {"text", "expected"}), Ubuntu test files, '
    "and whatever `rejoinder add dialogs` reads."
)


@dataclass(frozen=True, slots=True)
class Plan:
    path: Path
    kind: Kind
    trials: tuple[Trial, ...]
    limit: int | None = None


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    tallies: tuple[Tally, ...]
    standing: Standing
    remarks: tuple[str, ...]


class Runner:
    """It changes nothing, not even the drift watch. `overhear` is told of each verdict."""

    def __init__(self, brain: Brain, plan: Plan, overhear: Callable[[Verdict], None] | None = None) -> None:
        self._brain = brain
        self._plan = plan
        self._overhear = overhear
        self._tallies = {trial: Tally(trial) for trial in plan.trials}
        self._standing = brain.standing()
        self._log = ReadingLog()

    def run(self) -> Run:
        if self._plan.kind != "traffic":
            self._brain.rank(["hello"], ["hello"])  # Loading the model is not the first question's latency.
        {"traffic": self._traffic, "ranking": self._rankings, "dialogs": self._dialogs}[self._plan.kind]()
        return Run(self._plan, tuple(self._tallies.values()), self._standing, tuple(self._remarks()))

    def _traffic(self) -> None:
        traffic = read_traffic(self._plan.path)[: self._plan.limit]
        results, self._standing = outcomes.replay(self._brain, traffic)
        answers = outcomes.faq_answers(self._brain)
        for number, outcome in enumerate(results, 1):
            self._record(TRAFFIC, [judging.of_outcome(outcome, f"Question {number:,}", answers)])

    def _rankings(self) -> None:
        questions = islice(read_rankings(self._plan.path), self._plan.limit)
        for number, question in enumerate(counted_off(questions, "Questions ranked"), 1):
            self._record(RANKING, [judging.of_ranking(self._brain, question, f"Question {number:,}")])

    def _dialogs(self) -> None:
        dialogs = self._read_dialogs()
        drawn = with_questions(dialogs) if RANKING in self._tallies else ((each, []) for each in dialogs)
        for dialog, questions in counted_off(islice(drawn, self._plan.limit), "Dialogs replayed"):
            if TURNS in self._tallies:
                self._record(TURNS, list(judging.of_turns(self._brain, dialog, self._standing.gate)))
            if RANKING in self._tallies:
                opener = dialog.turns[0].role
                verdicts = [
                    judging.of_ranking(self._brain, each, judging.place_in(dialog, len(each.context)), opener)
                    for each in questions
                ]
                self._record(RANKING, verdicts)

    def _read_dialogs(self) -> Iterator[Dialog]:
        dialogs = read_dialogs(self._plan.path, self._log)
        try:
            yield from islice(dialogs, 1)
        except RejoinderError as error:  # With not one dialog in it, it may be meant as something else.
            raise ReplayError(f"{error}\n{_FORMATS}") from error
        yield from dialogs

    def _record(self, trial: Trial, conversation: Sequence[Verdict]) -> None:
        self._tallies[trial].add(conversation)
        if self._overhear:
            for verdict in conversation:
                self._overhear(verdict)

    def _remarks(self) -> Iterator[str]:
        if RANKING in self._tallies and len(self._tallies[RANKING]) == 0:
            yield "No 1-of-10 question could be drawn: it takes nine different replies in other dialogs."
        if TURNS in self._tallies and outcomes.knows_nothing(self._brain):
            yield "The bot has nothing to answer from. Give it some with `rejoinder add dialogs FILE`."
        yield from (f"Skipped {line}." for line in self._log.skips())
