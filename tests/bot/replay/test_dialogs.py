"""Replay of ranking files and dialogs, and of traffic over stored dialogs."""

import json

import pytest
from bs4 import BeautifulSoup

from rejoinder.bot.gate import Gate
from rejoinder.bot.replay import judging
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.job import Job
from rejoinder.bot.replay.outcomes import run
from rejoinder.bot.replay.traffic import Labelled, TrafficError
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.records import FaqEntry, FaqFile
from rejoinder.knowledge.store import FaqStore

OPEN_GATE = Gate(0.01)


def reworded(exchanges):
    return [(f"Quick question. {question}", reply) for question, reply in exchanges]


def test_a_ranking_file_needs_no_store_and_a_tie_is_a_miss(
    brain_knowing, exchanges, ranking_file, figures, tmp_path
):
    (kernel, uname), (_, wifi), *others = exchanges
    rest = [reply for _, reply in others[:8]]
    path = ranking_file(
        [(kernel, uname, wifi, *rest), (kernel, uname, *rest, uname), (kernel, *[uname] * 10)]
    )
    found = figures(brain_knowing(), path, report=tmp_path / "report.html")
    recalls = [found[f"recall_{name}"] for name in ("1_of_10", "2_of_10", "5_of_10", "1_of_2")]
    assert (found["kind"], found["questions"], recalls) == ("ranking", 3, [1 / 3, 2 / 3, 2 / 3, 2 / 3])
    assert found["mrr"] == pytest.approx((1 + 1 / 2 + 1 / 10) / 3)
    page = BeautifulSoup((tmp_path / "report.html").read_text(), "lxml")
    assert [each.text for each in page.select(".mistake h4:first-child")][::2] == ["Question 2", "Question 3"]
    assert page.select(".mistake b")[1].text == "0.100"


def test_the_dialog_under_test_is_never_retrieved(brain_knowing, exchanges, dialog_file, figures):
    stored = dialog_file(exchanges)
    brain = brain_knowing(stored)
    assert figures(brain, stored, only="turns")["suggested"] == 0
    assert figures(brain, dialog_file(exchanges, "copy"), only="turns")["suggested"] == 0
    assert figures(brain, dialog_file(reworded(exchanges), "new"), only="turns")["accuracy"] > 0.8


def test_each_turn_is_judged_against_what_the_helper_said(brain_knowing, exchanges, dialog_file):
    brain = brain_knowing(dialog_file(exchanges))
    (kernel, uname), (wifi, _), (archive, _) = exchanges[:3]
    texts = [
        kernel,
        uname,
        wifi,
        "Buy a longer ethernet cable from any hardware shop.",
        archive,
        "ok",
        "Thanks!",
    ]
    [dialog] = read_dialogs(dialog_file([texts], "new"))
    verdicts = list(judging.of_turns(brain, dialog, OPEN_GATE))
    assert [[each.content for each in v.guess.context] for v in verdicts] == [texts[:1], texts[:3], texts[:5]]
    assert [(each.counts["coverage"], each.counts["wrong"]) for each in verdicts] == [
        ((1, 1), (0, 1)),
        ((0, 1), (1, 1)),
        ((0, 0), (1, 1)),
    ]


def test_dialogs_get_both_halves_the_same_each_time(brain_knowing, exchanges, dialog_file, figures, tmp_path):
    brain, path = brain_knowing(dialog_file(exchanges)), dialog_file(reworded(exchanges), "new")
    first = figures(brain, path, save=tmp_path / "run", report=tmp_path / "report.html")
    assert (first["dialogs"], first["questions"], first["turns"]) == (12, 12, 12)
    assert first["recall_1_of_10"] > 0.8
    assert sum(first["actions"].values()) == 12
    assert "undercounts" in " ".join(first["notes"])
    assert (tmp_path / "report.html").read_text().count("<figure") == 6

    half = figures(brain, path, only="ranking", against=tmp_path / "run")
    assert {"turns", "wrong", "actions"}.isdisjoint(half)
    assert half["intervals"]["mrr"] == first["intervals"]["mrr"]
    assert [each["difference"] for each in half["against"].values()] == [0] * 5
    limited = figures(brain, path, limit=2)
    assert (limited["questions"], limited["turns"]) == (2, 2)


def test_replay_does_not_feed_the_drift_watch(brain_knowing, exchanges, dialog_file, figures, monkeypatch):
    brain, recorded = brain_knowing(dialog_file(exchanges)), []
    monkeypatch.setattr(brain.budget, "record", recorded.extend)
    assert figures(brain, dialog_file(reworded(exchanges), "new"), only="turns", limit=3)["turns"] == 3
    assert recorded == []


def test_what_cannot_be_measured_is_said_and_fails_a_floor(brain_knowing, exchanges, dialog_file, tmp_path):
    path = dialog_file([*exchanges[:3], ["Is anybody there?"]])
    summary, misses = Job(path, floors=["0"], report=tmp_path / "report.html").run(brain_knowing)
    assert misses[0].startswith("recall_1_of_10 could not be measured")
    for remark in ("nine different replies", "nothing to answer from", "no helper answers"):
        assert remark in str(summary)
    assert json.dumps(summary.as_json(), allow_nan=False)


def test_a_file_of_no_known_kind_is_told_what_replay_reads(brain_knowing, tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nWhen?,Now.\n")
    with pytest.raises(ReplayError, match=r"(?s)faq\.csv.*labelled traffic"):
        Job(tmp_path / "faq.csv").run(brain_knowing)


def test_traffic_over_dialogs_alone_counts_every_answer_as_wrong(brain_knowing, exchanges, dialog_file):
    traffic = [Labelled(exchanges[0][0], None)]
    with pytest.raises(TrafficError, match="nothing to ask"):
        run(brain_knowing(), traffic, OPEN_GATE)
    [outcome] = run(brain_knowing(dialog_file(exchanges)), traffic, OPEN_GATE)
    assert (outcome.answered, outcome.decision.skill, outcome.right_first) == (True, "dialogs", False)


def test_a_past_reply_is_right_if_it_says_what_the_entry_says(brain_knowing, engine, exchanges, dialog_file):
    (kernel, uname), (wifi, _), *_ = exchanges
    entry = FaqEntry("kernel", ("Where do I send the invoice?",), uname)
    FaqStore(engine).replace_sources([FaqFile("faq", (entry,))])
    brain = brain_knowing(dialog_file(exchanges))
    outcomes = run(brain, [Labelled(kernel, "kernel"), Labelled(wifi, "kernel")], brain.standing().gate)
    assert [(each.decision.candidates[0].skill, each.right_first) for each in outcomes] == [
        ("dialogs", True),
        ("dialogs", False),
    ]
