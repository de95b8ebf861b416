import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.records import FollowUp

RECORDS = [{"question": "Open?", "answer": "Yes"}, {"Q": "Cost", "A": "Five"}]


@pytest.mark.parametrize("name", ["faq.json", "faq.jsonl", "faq.yaml"])
@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        {"title": "Help", "meta": {"version": "1"}, "faqs": RECORDS},
        [{"category": "Shop", "questions": RECORDS}],
        {"open": RECORDS[0], "cost": RECORDS[1]},
        {"Open?": "Yes", "Cost": "Five"},
        {"Shop": {"Open?": "Yes"}, "Bank": {"Cost": "Five"}},
        [{"Open?": "Yes"}, {"Cost": "Five"}],
        [["question", "answer"], ["Open?", "Yes"], ["Cost", "Five"]],
    ],
)
def test_the_usual_shapes(pairs, name, document):
    assert pairs(name, json.dumps(document, indent=1)) == [("Open?", "Yes"), ("Cost", "Five")]


def test_json_lines_report_by_line_and_keep_numbers_as_written(read):
    file = read("faq.jsonl", '{"id": 1, "q": "Fee?", "a": 1.50}\n\n{"title": "x", "body": "y"}\n')
    assert [(entry.id, entry.answer) for entry in file.entries] == [("1", "1.50")]
    assert [item.place for item in file.skipped] == ["line 3"]


def test_qna_makers_json(read):
    prompts = [{"displayOrder": 0, "qnaId": 2, "displayText": "Ink"}]
    records = [
        {"id": 1, "questions": ["Pen", "Stylus"], "answer": "Pick", "context": {"prompts": prompts}},
        {"id": 2, "questions": ["Ink"], "answer": "Blue", "context": {"isContextOnly": True, "prompts": []}},
    ]
    pen, ink = read("kb.json", json.dumps({"qnaDocuments": records})).entries
    assert (pen.questions, pen.follow_ups, ink.context_only) == (
        ("Pen", "Stylus"),
        (FollowUp("Ink", "2"),),
        True,
    )


@pytest.mark.parametrize("text", ["yes", "No", "true", "1.10", "007", "12:30", "2030-01-02", "None"])
def test_yaml_values_stay_text(read, text):
    [entry] = read("faq.yaml", f"- id: {text}\n  question: Well?\n  answer: {text}\n  link: null\n").entries
    assert (entry.id, entry.answer, entry.link) == (text, text, None)


def test_yaml_aliases_merges_and_documents(pairs):
    text = (
        "- &base {q: 'A?', a: &text Yes}\n- {<<: *base, q: 'B?'}\n- {q: 'C?', a: *text}\n---\nq: D?\na: No\n"
    )
    assert pairs("faq.yaml", text) == [("A?", "Yes"), ("B?", "Yes"), ("C?", "Yes"), ("D?", "No")]


ALIAS_BOMB = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("faq.jsonl", '{"q": "A?", "a": "x"}\n{"q": oops}', "line 2, column 7"),
        ("faq.json", '{"q": "A?", "a": "x", "q": "B?", "a": "y"}', "'q' comes twice"),
        ("faq.json", '[{"q": "A?", "a": ["x", "y"]}]', "item 1: the answer is a list"),
        ("faq.json", "[]", "no question with an answer"),
        pytest.param("faq.json", "[" * 100_000, "nested", id="deep JSON"),
        pytest.param("faq.yaml", "[" * 100_000, "nested", id="deep YAML"),
        pytest.param("faq.yaml", ALIAS_BOMB, "aliases expand", id="alias bomb"),
        ("faq.yaml", "&loop [*loop]", "nothing defines the alias"),
        ("faq.yaml", "- q: A?\n  a: Note: closed\n", "line 2: it is not valid YAML"),
        ("faq.yaml", "- q: A?\n  a: Go to desk #4\n", "line 2: YAML drops the text"),
        ("faq.yaml", "- q: A?\n  a: x\n  q: B?\n  a: y\n", "'q' comes twice"),
    ],
)
def test_refusals_name_the_place_and_cause(refusal, name, content, message):
    assert message in refusal(name, content)


KEYS = st.sampled_from(
    ["q", "a", "id", "link", "prompts", "context", "Why?", "@type", "@id", "acceptedAnswer", "name", "text"]
)
LEAVES = st.sampled_from([None, True, 1, "", "text", "FAQPage", "Question"])
TREES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=15)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(tree=TREES, name=st.sampled_from(["faq.json", "faq.yaml"]))
def test_any_document_gives_whole_entries_or_a_message(read, tree, name):
    try:
        assert all(
            entry.id and entry.questions and entry.answer for entry in read(name, json.dumps(tree)).entries
        )
    except FaqFileError as error:
        assert name in str(error)
