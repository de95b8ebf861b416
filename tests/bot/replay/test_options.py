"""Saving, comparing, bounds and output files, on labelled traffic."""

import json
import os
import subprocess
import sys

import pytest

from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.files import kind_of
from rejoinder.bot.replay.job import Job
from rejoinder.bot.replay.traffic import TrafficError
from rejoinder.knowledge.records import FaqEntry


@pytest.fixture
def traffic(traffic_file):
    return traffic_file(
        ("How do I reset my password?", "reset-password"),
        ("How do I track my order?", "track-order"),
        ("How do I cancel an order?", "returns"),
        ("how long do I boil an egg", None),
    )


def refusal(path, **options):
    with pytest.raises(ReplayError) as caught:
        Job(path, **options).run(lambda: pytest.fail("The bot was loaded before the refusal."))
    return str(caught.value)


def test_traffic_keeps_its_keys_and_exact_intervals(brain, traffic, figures):
    found = figures(brain, traffic)
    assert found.keys() == {
        *("kind", "questions", "accuracy", "wrong", "coverage"),
        *("intervals", "actions", "latency_ms", "calibration"),
    }
    assert (found["questions"], found["accuracy"], found["wrong"]) == (4, 2 / 3, 1 / 3)
    assert found["intervals"]["wrong"] == pytest.approx([0.0084, 0.9057], abs=1e-4)
    assert figures(brain, traffic, limit=2)["accuracy"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ('\r\n{"Text": "é", "Expected": null}', "traffic"),
        ('{"text": "no label"}\n{"text": "a", "expected": "b"}', "traffic"),
        ('{"text": "a", "expected": null, "messages": 3}', "traffic"),
        pytest.param(json.dumps({"text": "log " * 30_000, "expected": None}), "traffic", id="long"),
        ('{"expected": 1, "messages": [{"role": "user", "content": "a"}]}', "dialogs"),
        ('{"conversation": 1, "role": "user", "text": "\\"expected\\": what?"}', "dialogs"),
        ("Context,Utterance,Label\na __eou__ __eot__,b __eou__,1", "dialogs"),
        ("Context,Ground Truth Utterance,Distractor_0\na __eou__ __eot__,b,c", "ranking"),
    ],
)
def test_a_file_is_known_by_its_content(tmp_path, content, kind, encoding):
    (tmp_path / "file.txt").write_bytes(content.encode(encoding))
    assert kind_of(tmp_path / "file.txt") == kind


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"floors": ["acuracy=0.5"]}, "accuracy, coverage"),
        ({"floors": ["mrr=0.5"]}, "accuracy, coverage"),
        ({"floors": ["wrong=0.05"]}, "use --ceiling"),
        ({"ceilings": ["coverage=0.5"]}, "use --floor"),
        ({"floors": ["63"]}, "between 0 and 1"),
        ({"floors": ["coverage=nan"]}, "between 0 and 1"),
        ({"floors": ["coverage"]}, "NAME=VALUE"),
        ({"ceilings": ["p95_ms=inf"]}, "milliseconds"),
        ({"only": "turns"}, "holds labelled traffic"),
    ],
)
def test_a_bad_option_is_refused_before_the_run(traffic, options, cause):
    assert cause in refusal(traffic, **options)


@pytest.mark.parametrize("option", ["save", "report", "answers"])
def test_outputs_are_checked_before_the_run_and_spare_the_input(traffic, tmp_path, option):
    content = traffic.read_bytes()
    (tmp_path / "soft").symlink_to(traffic)
    (tmp_path / "hard").hardlink_to(traffic)
    for name in (traffic.name, "soft", "hard"):
        assert "what is being read" in refusal(traffic, **{option: tmp_path / name})
    assert "not a file" in refusal(traffic, **{option: tmp_path})
    assert "cannot write it" in refusal(traffic, **{option: tmp_path / "missing" / "out"})
    assert traffic.read_bytes() == content


def test_outputs_spare_each_other_and_labels(traffic, tmp_path):
    assert "the same file" in refusal(traffic, save=tmp_path / "out", report=tmp_path / "out")
    (tmp_path / "labelled").write_text("{}")
    assert "may hold labels" in refusal(traffic, answers=tmp_path / "labelled")


def test_a_failed_run_leaves_the_last_report(brain, traffic_file, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "report.html").write_text("the last one")
    job = Job(traffic_file(("hi", "no-such-entry")), report=folder / "report.html", save=folder / "run")
    with pytest.raises(TrafficError):
        job.run(lambda: brain)
    assert [each.read_text() for each in folder.iterdir()] == ["the last one"]


def test_bounds_are_met_missed_or_cannot_be_measured(brain, traffic, traffic_file):
    def missed(path, **bounds):
        return [miss.split(",")[0] for miss in Job(path, **bounds).run(lambda: brain)[1]]

    assert missed(traffic, floors=["0.6", f"Coverage={2 / 3}"], ceilings=["0.4", "p95_ms=60000"]) == []
    assert missed(traffic, floors=["0.7"], ceilings=["0.3"]) == ["accuracy is 0.6667", "wrong is 0.3333"]
    assert missed(traffic, ceilings=["median_ms=0"])[0].startswith("median_ms is")
    unanswered = traffic_file(("how long do I boil an egg", None))
    assert missed(unanswered, floors=["0"], ceilings=["1"]) == [
        "accuracy could not be measured",
        "wrong could not be measured",
    ]


def test_only_sent_answers_are_written_for_labelling(brain, traffic, figures, tmp_path):
    figures(brain, traffic, answers=tmp_path / "answers.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "answers.jsonl").read_text().splitlines()]
    assert [(each["right"], each["answer"] == each["real"]) for each in lines] == [(1, 1), (1, 1), (0, 0)]
    assert lines[2]["messages"] == [{"role": "user", "content": "How do I cancel an order?"}]


def test_a_change_shows_against_the_saved_run(brain_with, traffic_file, figures, tmp_path):
    hours, parking = "When are you open?", "Where can I park?"
    traffic = traffic_file(*[(hours, "hours"), (parking, "parking")] * 6)

    def bot(first, second):
        return brain_with(
            FaqEntry("hours", (first,), "Nine to five."), FaqEntry("parking", (second,), "Behind.")
        )

    figures(bot(parking, hours), traffic, save=tmp_path / "swapped")
    mended = bot(hours, parking)
    against = figures(mended, traffic, against=tmp_path / "swapped", save=tmp_path / "mended")["against"]
    assert {name: (each["before"], each["difference"], each["trend"]) for name, each in against.items()} == {
        "accuracy": (0, 1, "better"),
        "wrong": (1, -1, "better"),
        "coverage": (0, 1, "better"),
    }
    assert figures(mended, traffic, against=tmp_path / "mended")["against"]["wrong"]["trend"] == "unclear"
    assert (
        figures(bot(parking, hours), traffic, against=tmp_path / "mended")["against"]["wrong"]["trend"]
        == "worse"
    )


def test_only_runs_of_the_same_questions_are_compared(brain, traffic, figures, tmp_path):
    run = tmp_path / "run"
    printed = figures(brain, traffic, save=run)
    assert "no --limit" in refusal(traffic, against=run, limit=2)
    assert "what is being read" in refusal(traffic, against=run, save=run)
    whole = run.read_text()
    for damaged in (
        whole[:-9],
        whole.replace('"conversations":[0', '"conversations":[9'),
        json.dumps(printed),
    ):
        (tmp_path / "damaged").write_text(damaged)
        assert "not a run" in refusal(traffic, against=tmp_path / "damaged")
    traffic.write_text(traffic.read_text().replace("egg", "ox"))
    assert "Only runs of one file" in refusal(traffic, against=run)


def test_the_command_prints_its_figures_and_then_fails_below_a_floor(brain, settings, traffic):
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "rejoinder",
            "replay",
            traffic,
            "--json",
            "--floor",
            "0.9",
            "--floor",
            "coverage=0",
        ],
        env=os.environ | {"REJOINDER_DATA": str(settings.data)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, json.loads(done.stdout)["questions"]) == (1, 4)
    assert done.stderr.endswith("\nMissed: accuracy is 0.6667, below the floor of 0.9.\n")
