"""A whole replay. Whatever can be refused is refused before the bot is loaded."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from rejoinder.bot.brain import Brain
from rejoinder.bot.replay.bounds import Bound
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.files import digest_of, inputs_of, kind_of, misplaced, trials_for
from rejoinder.bot.replay.outputs import answer_line, check_outputs, drafted
from rejoinder.bot.replay.report.page import page
from rejoinder.bot.replay.running import Plan, Runner
from rejoinder.bot.replay.saved import SavedRun, load_comparable
from rejoinder.bot.replay.summary import Summary
from rejoinder.bot.replay.trials import SEARCH


@dataclass(frozen=True, slots=True)
class Job:
    file: Path
    only: str | None = None
    limit: int | None = None
    floors: Sequence[str] = ()
    ceilings: Sequence[str] = ()
    against: Path | None = None
    save: Path | None = None
    report: Path | None = None
    answers: Path | None = None
    stored: bool = False
    shuffle: bool = False

    def run(self, load_brain: Callable[[], Brain]) -> tuple[Summary, list[str]]:
        """The figures, and how they miss their floors and ceilings."""
        plan = self._plan()
        bounds = [Bound.parse(each, plan.trials, is_ceiling=False) for each in self.floors]
        bounds += [Bound.parse(each, plan.trials, is_ceiling=True) for each in self.ceilings]
        digest = digest_of(self.file, plan.kind) if self.save or self.against else ""
        against = load_comparable(self.against, plan, digest) if self.against else None
        self._check_outputs(plan)
        with ExitStack() as drafts:
            save, report, answers = (
                drafts.enter_context(drafted(path)) if path else None
                for path in (self.save, self.report, self.answers)
            )
            overhear = (lambda verdict: answers(answer_line(verdict))) if answers else None
            run = Runner(load_brain(), plan, overhear).run()
            summary = Summary.of(run, against)
            misses = [miss for bound in bounds if (miss := bound.miss(summary))]
            if save:
                save(SavedRun.of(run, digest).model_dump_json())
            if report:
                report(page(summary, misses, self.against))
        return summary, misses

    def _plan(self) -> Plan:
        kind = kind_of(self.file)
        trials = trials_for(self.file, kind, self.only)
        if self.shuffle and kind != "verdicts":
            raise misplaced("--shuffle", "verdicts", self.file, kind)
        if self.stored and kind != "squad":
            raise misplaced("--stored", "squad", self.file, kind)
        if self.stored and SEARCH not in trials:
            raise ReplayError(f"--stored is for the search, which --only {self.only} leaves out.")
        return Plan(self.file, kind, trials, self.limit, self.stored, self.shuffle)

    def _check_outputs(self, plan: Plan) -> None:
        named = {"--save": self.save, "--report": self.report, "--answers": self.answers}
        outputs = {option: path for option, path in named.items() if path}
        check_outputs(outputs, [*inputs_of(self.file, plan.kind), *filter(None, [self.against])])
        if self.answers and not any(trial.sends for trial in plan.trials):
            raise ReplayError(
                "--answers needs labelled traffic, the turns of dialogs, a search or verdicts: "
                f"{plan.trials[0].title.lower()} sends nothing."
            )
        if self.answers and self.answers.exists() and self.answers.stat().st_size:
            raise ReplayError(f"{self.answers} exists already, and may hold labels. Name another file.")
