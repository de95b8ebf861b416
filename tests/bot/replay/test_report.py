import pytest
from bs4 import BeautifulSoup

from rejoinder.bot.decision import Message
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.judging import Guess, Verdict
from rejoinder.bot.replay.report import charts
from rejoinder.bot.replay.report.page import thresholds
from rejoinder.bot.replay.tally import MISTAKES_KEPT, Tally
from rejoinder.bot.replay.trials import TRAFFIC, answer_counts


def tally_of(*guesses):
    tally = Tally(TRAFFIC)
    for confidence, right in guesses:
        guess = Guess("", [Message("user", "?")], "said", "real", confidence, right)
        tally.add([Verdict(answer_counts(True, True, right), 0.01, guess)])
    return tally


def test_the_curve_follows_the_threshold_down_and_keeps_ties_together():
    curve = charts.curve(tally_of((0.5, True), (0.9, True), (0.5, False), (0.2, False)))
    assert curve.points == [(1 / 4, 0), (2 / 4, pytest.approx(1 / 3)), (2 / 4, 2 / 4)]


def test_calibration_sets_confidence_against_being_right():
    chart = charts.reliability(tally_of((1.0, True), (0.9, False), (0.25, False), (0.25, True)))
    assert [(each.confidence, each.right.value, each.count) for each in chart.bins] == [
        (0.25, 0.5, 2),
        (0.95, 0.5, 2),
    ]
    assert chart.gap == pytest.approx(0.35)


def test_one_slow_question_does_not_flatten_the_latency_chart():
    chart = charts.histogram([0.008] * 999 + [30], "turns")
    assert chart.x.end <= 10
    assert sum(share for *_, share in chart.bars) == pytest.approx(1)


def test_only_the_most_confident_mistakes_are_kept():
    tally = tally_of((1.0, True), *[(n % 100 / 100, False) for n in range(200)])
    kept = [each.guess.confidence for each in tally.mistakes()]
    assert kept == [(99 - n // 2) / 100 for n in range(MISTAKES_KEPT)]


def test_the_page_stands_alone_and_keeps_text_as_text(brain, traffic_file, figures, tmp_path):
    marked_up = 'reset password <script>alert(1)</script><img src="x"> {{ 7 * 7 }} \ud83d'
    traffic = traffic_file((marked_up, None), ("How do I track my order?", "returns"), ("invoice", "invoice"))
    figures(brain, traffic, report=tmp_path / "report.html", floors=["1"])
    page = BeautifulSoup((tmp_path / "report.html").read_text(), "lxml")
    assert page.select("script, link, img, [src], [href]") == []
    assert [each["aria-label"] for each in page.select("figure svg")] == [
        "Wrong against coverage",
        "Calibration",
        "Latency",
    ]
    assert "0.850" in page.select_one("figure:has(circle.now) figcaption").text
    assert [each.text for each in page.select(".asked")] == ["How do I track my order?", marked_up[:-1] + "?"]
    assert "below the floor" in page.select_one(".missed").text


def test_a_dialog_is_quoted_as_text_under_the_right_speakers(brain, ranking_file, figures, tmp_path):
    asked, answered = "</p><h1>Hello", '<img src="x" onerror="alert(1)">'
    path = ranking_file([(f"{asked} __eou__ __eot__ {answered}", *["<script>alert(1)</script>"] * 10)])
    figures(brain, path, report=tmp_path / "report.html")
    page = BeautifulSoup((tmp_path / "report.html").read_text(), "lxml")
    assert page.select("script, img, main h1") == []
    assert [list(each.strings) for each in page.select(".bubble")] == [
        ["Customer", asked],
        ["Helper", answered],
        *[["<script>alert(1)</script>"]] * 2,
    ]


def test_thresholds_are_named_by_skill_where_they_differ():
    gate = Gate(0.6, unlabelled=0.85)
    assert thresholds(gate, {"faq", "dialogs"}) == "0.850 for dialogs and 0.600 for faq"
    assert thresholds(gate, {"dialogs"}) == thresholds(Gate(0.85), {"faq", "dialogs"}) == "0.850"


def test_a_run_with_nothing_to_count_still_has_a_page(brain, traffic_file, figures, tmp_path):
    figures(brain, traffic_file(("hello", None)), report=tmp_path / "report.html")
    page = BeautifulSoup((tmp_path / "report.html").read_text(), "lxml")
    assert [each.text for each in page.select(".value")] == ["n/a"] * 3
