"""The readers of the public formats, and SQuAD's scoring."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.replay.files import kind_of
from rejoinder.bot.replay.formats.mctest import Choice, read_mctest
from rejoinder.bot.replay.formats.sentences import read_sentence_choices
from rejoinder.bot.replay.formats.spans import exact_match, is_right, token_f1
from rejoinder.bot.replay.formats.squad import Paragraph, Question, read_squad
from rejoinder.bot.replay.formats.verdicts import Case, read_verdicts, shuffled
from rejoinder.errors import RejoinderError

SEEDED = settings(derandomize=True, max_examples=40, deadline=None)
WORDS = st.sampled_from(["kettle", "café", '"two"', "years,", "it's", "a;b", "the", "£5"])
TEXTS = st.lists(WORDS, min_size=4, max_size=8).map(" ".join)
SAVINGS = st.tuples(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))
STORY = "s.0\tAuthor: 1\t{}\tone: Who ate the cake?\t{}\tmultiple: Who came to the party?\t{}\n"
ANIMALS = ("The fox", "The owl", "The cat", "The hen")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def write(text, saving=("utf-8", "\n"), name="file.txt", key=None):
        path = tmp_path_factory.mktemp("format") / name
        for each, content in ((path, text), (path.with_name(name.split(".")[0] + ".ans"), key)):
            if content is not None:
                each.write_bytes(content.replace("\n", saving[1]).encode(saving[0]))
        return path

    return write


def table(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


@SEEDED
@given(st.dictionaries(TEXTS, st.tuples(TEXTS, st.lists(TEXTS, unique=True)), min_size=1), SAVINGS)
def test_squad_reads_the_same_nested_or_a_question_to_a_line(saved, paragraphs, saving):
    nested = [
        {"context": text, "qas": [{"question": asked, "answers": [{"text": each} for each in answers]}]}
        for text, (asked, answers) in paragraphs.items()
    ]
    flat = [
        {"title": "The_K2", "context": text, "question": asked, "answers": {"text": answers}}
        for text, (asked, answers) in paragraphs.items()
    ]
    whole = json.dumps({"data": [{"title": "The_K2", "paragraphs": nested}]}, indent=1, ensure_ascii=False)
    for text in (whole, json.dumps(flat), "\n".join(map(json.dumps, flat))):
        path = saved(text, saving)
        [article] = read_squad(path)
        assert kind_of(path) == "squad"
        assert (article.document.title, article.document.text) == ("The K2", "\n\n".join(paragraphs))
        assert article.paragraphs == tuple(
            Paragraph(text, (Question(asked, tuple(answers)),))
            for text, (asked, answers) in paragraphs.items()
        )


def test_untitled_articles_stay_apart_and_an_impossible_question_has_no_answers(saved):
    qas = [{"question": "Why?", "answers": [{"text": "One", "answer_start": 99}], "is_impossible": True}]
    data = [{"paragraphs": [{"context": text, "qas": qas}]} for text in ("A paper\n\nBody.", "One.", "Two.")]
    articles = read_squad(saved(json.dumps({"data": data})))
    assert [each.title for each in articles] == ["A paper", "Article 2", "Article 3"]
    assert articles[1].paragraphs[0].questions == (Question("Why?", ()),)


@SEEDED
@given(
    st.dictionaries(TEXTS, st.tuples(st.booleans(), st.lists(TEXTS, min_size=1, max_size=3)), min_size=1),
    st.sampled_from(",;\t"),
    SAVINGS,
)
def test_argus_rows_are_grouped_by_question(saved, cases, separator, saving):
    rows = [
        (asked, int(yes), each[at]) for at in range(3) for asked, (yes, each) in cases.items() if each[at:]
    ]
    path = saved(table([("htext", "label", "mtext"), *rows], separator), saving)
    assert kind_of(path) == "verdicts"
    assert read_verdicts(path) == [
        Case(asked, tuple(sentences), "yes" if yes else "no") for asked, (yes, sentences) in cases.items()
    ]


@pytest.mark.parametrize(("evidence", "label"), [("evidence", "gold_label"), ("evidence_sentence", "label")])
def test_a_claim_is_asked_once_for_each_piece_of_evidence(saved, evidence, label):
    rows = [("It opened .", "SUPPORTS"), ("It shut .", "REFUTES")]
    path = saved(
        "\n".join(json.dumps({"claim": "The shop is open .", evidence: a, label: b}) for a, b in rows)
    )
    assert kind_of(path) == "verdicts"
    assert read_verdicts(path) == [
        Case("Is it true that The shop is open?", ("It opened .",), "yes"),
        Case("Is it true that The shop is open?", ("It shut .",), "no"),
    ]


@SEEDED
@given(st.integers(2, 50))
def test_shuffling_leaves_no_question_its_own_evidence(count):
    cases = [Case(str(number), (str(number),), "yes") for number in range(count)]
    mixed = shuffled(cases)
    assert [each.question for each in mixed] == [each.question for each in cases]
    assert {each.sentences for each in mixed} == {each.sentences for each in cases}
    assert not set(mixed) & set(cases)
    assert mixed == shuffled(cases)


@SEEDED
@given(TEXTS, st.booleans(), st.booleans(), SAVINGS)
def test_mctest_reads_as_published_or_saved_by_a_spreadsheet(saved, text, statements, requoted, saving):
    endings = (" ate the cake.", " came to the party.") if statements else ("", "")
    first, second = (tuple(each + ending for each in ANIMALS) for ending in endings)
    line = STORY.format(rf"{text}\newline\tabThe end.", "\t".join(first), "\t".join(second))
    content = table([line.strip().split("\t")], "\t") if requoted else line
    path = saved(content, saving, "mc.statements.tsv" if statements else "mc.tsv", "B\tD\n")
    [story] = read_mctest(path)
    assert (kind_of(path), story.text, story.are_statements) == ("choices", f"{text}\n\tThe end.", statements)
    assert story.choices == (
        Choice("Who ate the cake?", first, 1, False),
        Choice("Who came to the party?", second, 3, True),
    )


def test_only_questions_with_a_right_and_a_wrong_sentence_are_kept(saved):
    path = saved("qtext,label,atext\nWho ?,0,It rained .\nWhen ?,1,At noon .\nWho ?,1,The fox .\n")
    [question] = read_sentence_choices(path)
    assert kind_of(path) == "sentences"
    assert (question.text, question.right, question.wrong) == ("Who ?", ("The fox .",), ("It rained .",))


def test_dialogs_about_a_claim_are_still_dialogs(saved):
    message = {"conversation_id": 1, "role": "user", "text": "Any news?", "claim": 7, "evidence": "photo"}
    assert kind_of(saved(json.dumps(message))) == "dialogs"
    assert kind_of(saved(table([message, message.values()], ","))) == "dialogs"


def paragraph(**fields):
    return json.dumps({"data": [{"paragraphs": [{"context": "Text.", "qas": []} | fields]}]})


WHOLE_STORY = STORY.format("Once.", "\t".join(ANIMALS), "\t".join(ANIMALS))


@pytest.mark.parametrize(
    ("read", "text", "key", "cause"),
    [
        (read_squad, paragraph()[:-3], None, "line 1.*not valid JSON"),
        (read_squad, paragraph(), None, "no questions"),
        (read_squad, paragraph(context=None), None, 'article 1, paragraph 1: "context"'),
        (read_squad, paragraph(qas=["Why?"]), None, '"qas" must be a list'),
        (read_squad, paragraph(qas=[{"question": "Why?"}]), None, 'question 1: "answers"'),
        pytest.param(read_squad, "[" * 100_000, None, "nested too deeply", id="nested"),
        (read_verdicts, "htext,label,mtext\nOpen?,1,Yes.\nOpen?,0,No.", None, "row 3.*both labels"),
        (read_verdicts, "htext,label,mtext\nOpen?,1,Yes.\nShut?,2,No.", None, "row 3.*a 0 or a 1"),
        (read_verdicts, '{"claim": "a", "evidence": "b", "label": "NOT ENOUGH INFO"}', None, "SUPPORTS or"),
        (read_verdicts, '{"claim": "a", "evidence": "b"}', None, "no column label"),
        (read_sentence_choices, "qtext,label,atext\nWho?,1,The fox.", None, "no question has both"),
        (read_mctest, WHOLE_STORY, None, "beside it, as file.ans"),
        (read_mctest, WHOLE_STORY, "A\tE", "file.ans: row 1.*A, B, C or D"),
        (read_mctest, WHOLE_STORY * 2, "A\tB", "1 rows, but file.txt has 2"),
        (read_mctest, WHOLE_STORY, "A\tB\tC", "row 1: it has 13 cells, but needs 18"),
        (read_mctest, WHOLE_STORY.replace("multiple:", ""), "A\tB", "cell 9"),
    ],
)
def test_a_fault_is_named(saved, read, text, key, cause):
    with pytest.raises(RejoinderError, match=cause):
        read(saved(text, key=key))


KEYS = st.sampled_from(["data", "paragraphs", "context", "qas", "question", "answers", "text", "title"])


@settings(SEEDED, max_examples=150)
@given(
    st.recursive(
        st.none() | st.booleans() | TEXTS,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
        max_leaves=12,
    )
)
def test_any_json_is_read_as_squad_or_refused_by_name(saved, value):
    try:
        assert read_squad(saved(json.dumps(value)))
    except RejoinderError as error:
        assert "file.txt" in str(error)


@pytest.mark.parametrize(
    ("span", "answers", "f1", "exact", "right"),
    [
        ("The Leeds shop.", ["York", "leeds shop"], 1, True, True),
        ("two long years", ["two years"], 0.8, False, True),
        ("1999", ["in late spring of 1999"], 1 / 3, False, True),
        ("art", ["party"], 0, False, False),
        ("two blue whales", ["two long years"], 1 / 3, False, False),
        ("", ["Leeds"], 0, False, False),
        ("", [], 1, True, False),
        ("Leeds", [], 0, False, False),
    ],
)
def test_spans_are_scored_as_in_squad(span, answers, f1, exact, right):
    assert token_f1(span, answers) == pytest.approx(f1)
    assert (exact_match(span, answers), is_right(span, answers)) == (exact, right)
