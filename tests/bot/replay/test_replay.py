import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.replay.metrics import Share, measure
from rejoinder.bot.replay.outcomes import replay
from rejoinder.bot.replay.traffic import Labelled, TrafficError, read_traffic


def test_the_figures_follow_their_definitions(brain):
    traffic = [
        Labelled("How do I reset my password?", "reset-password"),
        Labelled("How do I track my order?", "track-order"),
        Labelled("How do I cancel an order?", "returns"),
        Labelled("Do you sell gift cards?", None),
        Labelled("I need an invoice, get me a human", "invoice"),
        Labelled("hello", None),
    ]
    metrics = measure(replay(brain, traffic)[0])
    assert (metrics.accuracy.value, metrics.wrong.value, metrics.coverage.value) == (3 / 4, 2 / 4, 2 / 4)
    assert metrics.actions == {"answer": 4, "clarify": 0, "handoff": 1, "smalltalk": 1}


def test_intervals_are_exact():
    assert (Share.counted(5, 10).low, Share.counted(0, 10).high) == pytest.approx((0.1871, 0.3085), abs=1e-4)
    assert Share.counted(0, 0).value is None


def test_a_label_that_names_no_entry_is_refused(brain):
    with pytest.raises(TrafficError, match="not in the FAQ: reset-pasword"):
        replay(brain, [Labelled("password", "reset-pasword")])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "not one JSON object"),
        ("[" * 100_000, "not one JSON object"),
        ('{"text": "hi"}', '"expected"'),
        ('{"text": 5, "expected": null}', '"text"'),
    ],
    ids=["broken", "nested", "no label", "no text"],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    (tmp_path / "traffic.jsonl").write_text('{"text": "hi", "expected": null}\n\n' + line)
    with pytest.raises(TrafficError, match=f"line 3.*{cause}"):
        read_traffic(tmp_path / "traffic.jsonl")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.tuples(st.text(max_size=30), st.none() | st.integers(0, 99) | st.just("an-id")), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path_factory, rows, encoding, line_end):
    path = tmp_path_factory.mktemp("traffic") / "traffic.jsonl"
    lines = [json.dumps({"Text": text, "expected": expected}, ensure_ascii=False) for text, expected in rows]
    path.write_bytes(line_end.join(lines).encode(encoding))
    assert read_traffic(path) == [Labelled(text, None if name is None else str(name)) for text, name in rows]
