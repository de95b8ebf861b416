import csv
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.export import export_faq
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.records import FaqEntry, FollowUp

PIECES = [*"ab \"',;|=+-@#:?{[*&é€😀\t\n", "\\n", "no", "null", "~", "1.10", "```", "question"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).map(str.strip).filter(bool)
LINES = TEXTS.map(lambda text: " ".join(text.split()))


@st.composite
def faqs(draw):
    ids = draw(st.lists(LINES, min_size=1, max_size=3, unique=True))
    follow_ups = st.lists(st.builds(FollowUp, LINES, st.sampled_from(ids)), max_size=2, unique=True)
    return [
        FaqEntry(
            id=entry_id,
            questions=tuple(draw(st.lists(LINES, min_size=1, max_size=3, unique=True))),
            answer=draw(TEXTS),
            link=draw(st.sampled_from([None, "https://example.com/a?b=1#c", "/help"])),
            follow_ups=tuple(draw(follow_ups)),
            context_only=draw(st.booleans()),
        )
        for entry_id in ids
    ]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "yaml"])
@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(entries=faqs())
def test_export_then_import_changes_nothing(tmp_path_factory, suffix, entries):
    path = tmp_path_factory.getbasetemp() / f"export.{suffix}"
    export_faq(entries, path)
    file = read_faq(path)
    assert [replace(entry, source="") for entry in file.entries] == entries
    assert file.skipped == ()


def test_no_cell_of_a_table_is_a_formula(tmp_path):
    export_faq([FaqEntry("-1", ("@home?",), "=1+1")], tmp_path / "faq.csv")
    rows = list(csv.reader((tmp_path / "faq.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][:3] == ["'-1", "'@home?", "'=1+1"]


def test_no_path_means_json_lines_on_standard_output(capsys):
    export_faq([FaqEntry("fee", ("Fee?",), "€5")], None)
    assert json.loads(capsys.readouterr().out) == {"id": "fee", "questions": ["Fee?"], "answer": "€5"}


@pytest.mark.parametrize(("name", "cause"), [("faq.pdf", "Use one of"), ("missing/faq.csv", "cannot write")])
def test_a_bad_path_is_named_and_leaves_nothing_behind(tmp_path, name, cause):
    with pytest.raises(FaqFileError, match=cause):
        export_faq([], tmp_path / name)
    assert list(tmp_path.iterdir()) == []
