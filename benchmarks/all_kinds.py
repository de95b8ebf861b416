"""What dialogs, documents and news cost an FAQ's questions: two real servers, with and without them."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks import servers
from benchmarks.comparing import figure_row, in_turns, latency_row, sample
from benchmarks.servers import SERVE, Server
from benchmarks.sets import FaqSet
from benchmarks.tables import print_table
from rejoinder.bot.replay.formats.squad import Article
from rejoinder.bot.replay.formats.verdicts import Case
from rejoinder.bot.replay.judging import Verdict
from rejoinder.bot.replay.reading import asked_of
from rejoinder.bot.replay.tally import Tally
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.replay.trials import TRAFFIC, answer_counts

_DIALOGS, _QUESTIONS, _OF_EACH_SKILL = 2000, 1000, 50


def print_all_kinds(
    data: Path,
    faq: FaqSet,
    articles: Sequence[Article],
    cases: Sequence[Case],
    scratch: Path,
    limit: int | None,
) -> None:
    alone, loaded = faq.environment(scratch / "alone"), faq.environment(scratch / "loaded")
    _add("faq", faq.faq, alone)
    shutil.copytree(scratch / "alone", scratch / "loaded")
    _add("dialogs", _first_dialogs(data / "dialogs" / "ubuntu-irc" / "train.jsonl", scratch), loaded)
    _add("docs", _documents_file(articles, scratch), loaded)
    _add("news", data / "files" / "feeds", loaded)
    traffic = sample([each for each in faq.test if each.text.strip()], _QUESTIONS, limit)
    others = {
        "reading": [each.question for each in sample(asked_of(articles), _OF_EACH_SKILL, limit)],
        "evidence": [each.question for each in sample(cases, _OF_EACH_SKILL, limit)],
    }
    with servers.started(SERVE, loaded) as full, servers.started(SERVE, alone) as bare:
        for server in (full, bare):
            server.wait_for_answer({"text": "Who wrote the report, and in which year?"})
        # These come first, so that no FAQ question waits for a model to load.
        reached = [_reached(full, skill, texts) for skill, texts in others.items()]
        verdicts = in_turns([partial(_judged, server) for server in (full, bare)], traffic)
        peaks = [f"{_peak_megabytes(server):.0f}" for server in (full, bare)]
    tallies = [Tally(TRAFFIC, ([each] for each in own)) for own in verdicts]
    seconds = [each.seconds for each in tallies]
    print_table(
        f"All four kinds loaded, {len(traffic):,} questions of {faq.name} over HTTP "
        "(targets: under .01 lost, under 1.2 times the latency, under 1,500 MB)",
        ["", "All four kinds", "The FAQ alone", "Compared"],
        [
            *(figure_row(each.label, each.name, *tallies) for each in TRAFFIC.figures),
            latency_row("Median latency, ms", 50, *seconds),
            latency_row("95th percentile, ms", 95, *seconds),
            ["Peak memory, with reading and yes/no questions too, MB", *peaks, ""],
            *reached,
        ],
    )


def _add(kind: str, path: Path, environment: Mapping[str, str]) -> None:
    command = [sys.executable, "-m", "rejoinder", "add", kind, str(path)]
    subprocess.run(command, env=environment, check=True, stdout=sys.stderr)


def _first_dialogs(train: Path, scratch: Path) -> Path:
    with train.open("rb") as lines:
        (path := scratch / "dialogs.jsonl").write_bytes(b"".join(islice(lines, _DIALOGS)))
    return path


def _documents_file(articles: Sequence[Article], scratch: Path) -> Path:
    lines = (json.dumps({"title": each.title, "text": each.document.text}) for each in articles)
    (path := scratch / "documents.jsonl").write_text("\n".join(lines))
    return path


def _reached(server: Server, skill: str, texts: Sequence[str]) -> list[str]:
    """The memory figure means little unless the skill's models were put to work."""
    replies = server.ask([{"text": each} for each in texts]).replies
    count = sum(any(each["skill"] == skill for each in reply["candidates"]) for reply in replies)
    return [f"Those that got a candidate from `{skill}`", f"{count} of {len(texts)}", "", ""]


def _judged(server: Server, traffic: Sequence[Labelled]) -> list[Verdict]:
    """Only the expected entry is right: the set's answers are placeholders, with which nothing can agree."""
    asked, verdicts = server.ask([{"text": each.text} for each in traffic]), []
    for each, reply, seconds in zip(traffic, asked.replies, asked.latencies, strict=True):
        found = [(one["skill"], one["id"]) for one in reply["candidates"] if one["skill"] != "smalltalk"]
        answered = reply["action"] == "answer" and reply["skill"] != "smalltalk"
        counts = answer_counts(each.expected is not None, answered, found[:1] == [("faq", each.expected)])
        verdicts.append(Verdict(counts, seconds, None))
    return verdicts


def _peak_megabytes(server: Server) -> float:
    """Linux keeps the peak, which psutil does not report."""
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6
