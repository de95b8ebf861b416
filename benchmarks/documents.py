"""Prints the tables on reading and evidence: `python -m benchmarks.documents DATA`."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import reading
from benchmarks.all_kinds import print_all_kinds
from benchmarks.sets import prepare
from benchmarks.tables import print_table
from rejoinder.bot.brain import Brain
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.bot.replay.formats.squad import Article, read_squad
from rejoinder.bot.replay.formats.verdicts import read_verdicts
from rejoinder.bot.replay.job import Job
from rejoinder.bot.replay.traffic import read_traffic


class Split(StrEnum):
    TEST = "test"
    DEV = "dev"


class Part(StrEnum):
    """Each is a method of `Parts`."""

    SQUAD2 = "squad2"
    XQUAD = "xquad"
    XQUAD_SPEED = "xquad-speed"
    XQUAD_HALF = "xquad-half"
    COVID_QA = "covid-qa"
    TREC_QA = "trec-qa"
    ARGUS = "argus"
    FEVER_SYMMETRIC = "fever-symmetric"
    MCTEST = "mctest"
    ALL_KINDS = "all-kinds"


def main(
    data: Path,
    only: Annotated[list[Part] | None, typer.Option(help="Run just this part. Repeatable.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="The most questions from any set.")] = None,
    split: Annotated[
        Split, typer.Option(help="With dev, squad2 stands in for xquad, and clinc150's valid for banking77.")
    ] = Split.TEST,
) -> None:
    """Measures reading and evidence with the default settings, and gives 95% intervals."""
    for part in only or Part:
        # Each part gets a new bot, so that no latency gains from vectors that an earlier part left.
        with tempfile.TemporaryDirectory() as scratch:
            getattr(Parts(data, split, limit, Path(scratch)), part.name.lower())()


@dataclass
class Parts:
    data: Path
    split: Split
    limit: int | None
    scratch: Path

    def all_kinds(self) -> None:
        faqs = self.data / "faq"
        faq = prepare(faqs, "clinc150" if self._is_dev else "banking77", self.scratch)
        if self._is_dev:
            faq = replace(faq, test=read_traffic(faqs / faq.name / "valid.jsonl"))
        print_all_kinds(self.data, faq, self._xquad, read_verdicts(self._argus), self.scratch, self.limit)

    def xquad_speed(self) -> None:
        reading.print_speed(self._name, self._brain, self._workspace.settings.reader, self._xquad, self.limit)

    def squad2(self) -> None:
        reading.print_given(self._brain, self._workspace.settings.reader, self._squad2, self.limit)

    def xquad(self) -> None:
        title = f"{self._name} over all its paragraphs (target: F1 .84)"
        reading.print_search(title, self._brain, self._xquad, self._xquad, self.limit, self._squad2)

    def xquad_half(self) -> None:
        title = f"{self._name} with every other article left out (targets: wrong .07, coverage .60)"
        reading.print_search(title, self._brain, self._xquad, self._xquad[::2], self.limit, self._squad2)

    def covid_qa(self) -> None:
        papers = read_squad(self.data / "reading" / "covid-qa" / "200423_covidQA.json")
        reading.print_search("covid-qa over all its papers", self._brain, papers, papers, self.limit)

    def trec_qa(self) -> None:
        path = self.data / "reading" / "trec-qa" / f"{self.split}.csv"
        self._print_replays("Sentence selection (target: MRR .90)", {f"trec-qa {self.split}": Job(path)})

    def argus(self) -> None:
        jobs = {self._argus.stem: Job(self._argus), "Evidence shuffled": Job(self._argus, shuffle=True)}
        self._print_replays("argus (targets: accuracy .86, wrong .10; shuffled, it must collapse)", jobs)

    def fever_symmetric(self) -> None:
        path = self.data / "evidence" / "fever-symmetric" / f"fever_symmetric_{self.split}.jsonl"
        self._print_replays("fever-symmetric (target: wrong .10)", {path.stem: Job(path)})

    def mctest(self) -> None:
        names = [f"mc{size}.{self.split}{form}" for form in (".statements", "") for size in (160, 500)]
        jobs = {name: Job(self.data / "evidence" / "mctest" / f"{name}.tsv") for name in names}
        self._print_replays("mctest (targets: .77 on mc160, .75 on mc500)", jobs)

    def _print_replays(self, title: str, jobs: Mapping[str, Job]) -> None:
        rows = []
        for name, job in jobs.items():
            summary, _ = replace(job, limit=self.limit).run(lambda: self._brain)
            [section] = summary.sections
            shares = [each.share for each in section.readings]
            rows.append([name, len(section.tally), *shares, f"{section.latency_ms['median']:.1f}"])
        labels = [each.figure.label for each in section.readings]
        print_table(title, ["Set", "Questions", *labels, "Median latency, ms"], rows)

    @property
    def _is_dev(self) -> bool:
        return self.split == Split.DEV

    @property
    def _name(self) -> str:
        return "squad2" if self._is_dev else "xquad"

    @property
    def _argus(self) -> Path:
        return self.data / "evidence" / "argus" / f"argus_{'val' if self._is_dev else 'test'}.csv"

    @cached_property
    def _workspace(self) -> Workspace:
        return Workspace(data=self.scratch / "empty")

    @cached_property
    def _brain(self) -> Brain:
        return self._workspace.loaded_brain()

    @cached_property
    def _squad2(self) -> list[Article]:
        return read_squad(self.data / "reading" / "squad2" / "dev-v2.0-half.json")

    @cached_property
    def _xquad(self) -> list[Article]:
        return self._squad2 if self._is_dev else read_squad(self.data / "reading" / "xquad" / "xquad.en.json")


if __name__ == "__main__":
    typer.run(main)
