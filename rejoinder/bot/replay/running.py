"""Streams a file through the bot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.keeper import Standing
from rejoinder.bot.replay import judging, outcomes, reading
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.files import Kind
from rejoinder.bot.replay.formats.mctest import read_mctest
from rejoinder.bot.replay.formats.sentences import read_sentence_choices
from rejoinder.bot.replay.formats.squad import read_squad
from rejoinder.bot.replay.formats.verdicts import read_verdicts, shuffled
from rejoinder.bot.replay.judging import Verdict
from rejoinder.bot.replay.progress import counted_off
from rejoinder.bot.replay.questions import with_questions
from rejoinder.bot.replay.tally import Tally
from rejoinder.bot.replay.traffic import read_traffic
from rejoinder.bot.replay.trials import (
    CHOICES,
    PARAGRAPH,
    RANKING,
    SEARCH,
    SENTENCES,
    TRAFFIC,
    TURNS,
    VERDICTS,
    Trial,
)
from rejoinder.errors import RejoinderError
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.ubuntu import read_rankings

_FORMATS = (
    'Replay reads labelled traffic (JSON Lines of {"text", "expected"}), Ubuntu test files, '
    "whatever `rejoinder add dialogs` reads, and the formats of SQuAD, Argus, FEVER-symmetric, MCTest "
    "and trec-qa."
)


@dataclass(frozen=True, slots=True)
class Plan:
    path: Path
    kind: Kind
    trials: tuple[Trial, ...]
    limit: int | None = None
    stored: bool = False
    shuffle: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    tallies: tuple[Tally, ...]
    standing: Standing
    remarks: tuple[str, ...]
    aim: str  # The state of the error budget.


class Runner:
    """It changes nothing, not even the drift watch. `overhear` is told of each verdict."""

    def __init__(self, brain: Brain, plan: Plan, overhear: Callable[[Verdict], None] | None = None) -> None:
        self._brain = brain
        self._plan = plan
        self._overhear = overhear
        self._tallies = {trial: Tally(trial) for trial in plan.trials}
        self._standing = brain.standing()
        self._log = ReadingLog()
        self._noted: list[str] = []

    def run(self) -> Run:
        if self._plan.kind in ("ranking", "dialogs"):
            self._brain.rank(["hello"], ["hello"])  # Loading the model is not the first question's latency.
        {
            "traffic": self._traffic,
            "ranking": self._rankings,
            "dialogs": self._dialogs,
            "squad": self._squad,
            "verdicts": self._verdicts,
            "choices": self._choices,
            "sentences": self._sentences,
        }[self._plan.kind]()
        return Run(
            self._plan, tuple(self._tallies.values()), self._standing, tuple(self._remarks()), self._aim()
        )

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

    def _squad(self) -> None:
        brain, articles = self._brain, read_squad(self._plan.path)
        asked = reading.asked_of(articles)[: self._plan.limit]
        if self._plan.stored:
            outcomes.check_knows_something(brain)
        if PARAGRAPH in self._tallies:
            self._record(PARAGRAPH, *reading.of_paragraphs(brain.scholar.read, asked))
        if self._plan.stored:
            held = reading.held_by(brain.library.documents if brain.library else (), asked)
            self._record(
                SEARCH, *reading.of_search(partial(brain.decide, gate=self._standing.gate), asked, held)
            )
            paragraphs = len({each.paragraph for each in asked})
            self._noted.append(
                f"The stored documents hold {len(held):,} of the {paragraphs:,} paragraphs asked about. "
                "Questions on any other count as unanswerable."
            )
        elif SEARCH in self._tallies:
            self._record(SEARCH, *reading.of_search(brain.among([each.document for each in articles]), asked))

    def _verdicts(self) -> None:
        cases = read_verdicts(self._plan.path)
        if self._plan.shuffle:
            if len(cases) < 2:
                raise ReplayError(f"--shuffle needs two questions or more, and {self._plan.path} has one.")
            cases = shuffled(cases)
            self._noted.append(
                "Each question was given another's evidence, so the bot should hold back, "
                "and balanced accuracy should be about 0.5 or less."
            )
        self._record(VERDICTS, *reading.of_cases(self._brain, cases[: self._plan.limit]))

    def _choices(self) -> None:
        stories = read_mctest(self._plan.path)
        self._record(CHOICES, *reading.of_stories(self._brain, stories, self._plan.limit))
        form = "whole statements" if stories[0].are_statements else "short answers"
        self._noted.append(f"The options were read as {form}.")

    def _sentences(self) -> None:
        questions = read_sentence_choices(self._plan.path)[: self._plan.limit]
        self._record(SENTENCES, *reading.of_sentences(self._brain, questions))

    def _record(self, trial: Trial, *conversations: Sequence[Verdict]) -> None:
        for conversation in conversations:
            self._tallies[trial].add(conversation)
            if self._overhear:
                for verdict in conversation:
                    self._overhear(verdict)

    def _aim(self) -> str:
        """Calibration is about the FAQ, so it is named only where an FAQ was asked."""
        if self._brain.snapshot and (self._plan.stored or self._plan.kind in ("traffic", "dialogs")):
            return self._standing.describe()
        return f"Aiming at {self._standing.max_error * 100:g}% wrong answers."

    def _remarks(self) -> Iterator[str]:
        yield from self._noted
        for tally in self._tallies.values():
            for failure, count in tally.failures.items():
                how_often = f"{count:,} of {len(tally):,} {tally.trial.unit}"
                yield f"The figures suffer because {failure} on {how_often}."
        if RANKING in self._tallies and len(self._tallies[RANKING]) == 0:
            yield "No 1-of-10 question could be drawn: it takes nine different replies in other dialogs."
        if TURNS in self._tallies and outcomes.knows_nothing(self._brain):
            yield "The bot has nothing to answer from. Give it some with `rejoinder add dialogs FILE`."
        yield from (f"Skipped {line}." for line in self._log.skips())
