import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.pairs.files import read_pairs, read_task
from rejoinder.errors import RejoinderError
from rejoinder.scorers.pairs.tasks import EntailmentTask, Question, RankingTask, SimilarityTask

PAIRS = (("A café opens, at last.", 'It is "open" now.'), ("Dogs bark; cats purr.", "A dog is barking."))
PAIRS += (("A man cooks rice.", "The sky is blue."),)
GRADED = SimilarityTask(PAIRS, (4.5, 3.0, 0.25))
ROWS = [[*pair, label] for pair, label in zip(PAIRS, GRADED.labels, strict=True)]
TWO_LABELS = (
    "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n"
    '4\t"Run" he said\tHe spoke\t3.5\tENTAILMENT\n'
    "9\tA cat sits\tNo cat sits\t4\tcontradiction\n"
)


def table(rows, separator=",", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **style).writerows(rows)
    return text.getvalue()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("pairs") / "pairs.txt"

    def write(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        table(ROWS),
        table([["sentence1", "sentence2", "score"], *ROWS], "\t"),
        table([["Left side", "Right side", "Grade"], *ROWS], "|"),
        table([["Our pairs", "", ""], [], ["Text A", "Text B", "Label"], ROWS[0], ["", "", ""], *ROWS[1:]]),
        table([["Our pairs"], *ROWS]),
        table([["score", "hypothesis", "premise"], *(row[::-1] for row in ROWS)]),
        table([[index, *row, ""] for index, row in enumerate(ROWS)]),
        table([["", "a", "b", "mark"], *([index * 7, *row] for index, row in enumerate(ROWS))]),
        table([[first, second, str(label).replace(".", ",")] for first, second, label in ROWS], ";"),
        "\n".join(json.dumps({"id": "x", "a": a, "b": b, "y": y, "tags": ["t"]}) for a, b, y in ROWS),
        json.dumps([{"s1": a, "s2": b, "score": y, "notes": [{"by": 1}]} for a, b, y in ROWS], indent=2),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert read_task(saved(text, encoding)) == GRADED


SENTENCES = st.text("ab ,;|\"'", max_size=8).map(lambda middle: " ".join(f"It is {middle} so.".split()))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.tuples(SENTENCES, SENTENCES, st.sampled_from([0.5, 3.25, 5.0])), min_size=3, max_size=6),
    st.sampled_from(",\t;|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_texts_survive_any_separator(saved, rows, separator, quoting):
    text = table([("text1", "text2", "score"), *rows], separator, quoting=quoting)
    assert read_task(saved(text)) == SimilarityTask(
        tuple(row[:2] for row in rows), tuple(row[2] for row in rows)
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from([*',\t;"\n{}[]: 01', "label", "a b c", '"text1"', "1.5", "\0"])).map("".join))
def test_any_text_gives_a_task_or_a_message(saved, text):
    try:
        assert read_task(saved(text)).pairs
    except RejoinderError as error:
        assert "pairs.txt" in str(error)


def test_the_labels_tell_the_task(saved):
    candidates = "qtext,label,atext\nWho won?,1,Ann won.\nWho won?,0,It rained.\nWho lost?,TRUE,Bo lost.\n"
    questions = (Question("Who won?", ("Ann won.",), ("It rained.",)), Question("Who lost?", ("Bo lost.",)))
    assert read_task(saved(candidates)) == RankingTask(questions)
    assert read_task(saved(candidates), "entailment").kind == "entailment"
    for labels, classes in [(["1", "0", "1.0"], "101"), (["A", "b.", "ａ"], "aba")]:
        text = table([*pair, label] for pair, label in zip(PAIRS, labels, strict=True))
        assert read_task(saved(text)) == EntailmentTask(PAIRS, tuple(classes))
    assert read_task(saved(table(PAIRS))) == RankingTask.of(PAIRS, [True] * 3)


def test_no_row_of_single_words_is_taken_for_a_header(saved):
    words = [("cat", "dog"), ("cup", "mug"), ("sun", "moon")]
    assert read_pairs(saved(table(words))) == words
    rows = [("cat", "dog", "near"), ("question", "answer", "near"), ("sun", "mug", "far")]
    assert read_task(saved(table(rows)), label="3").labels == ("near", "near", "far")
    assert read_pairs(saved(table([("left", "right"), *PAIRS]))) == list(PAIRS)


def test_one_of_two_columns_of_labels_must_be_chosen(saved):
    path = saved(TWO_LABELS)
    with pytest.raises(RejoinderError, match="relatedness_score, entailment_judgment"):
        read_task(path)
    assert read_task(path, "entailment").labels == ("entailment", "contradiction")
    assert (
        read_task(path, label="Relatedness score")
        == read_task(path, "similarity")
        == read_task(path, label="4")
    )
    assert read_pairs(path) == [('"Run" he said', "He spoke"), ("A cat sits", "No cat sits")]
    assert read_pairs(path, ("3", "sentence_A"))[1] == ("No cat sits", "A cat sits")


def test_conversations_become_questions_with_the_newest_turn_first(saved):
    said = [
        ("user", "wifi is down"),
        ("assistant", "which card?"),
        ("user", "intel"),
        ("assistant", "reboot"),
    ]
    expected = (
        Question("wifi is down", ("which card?",)),
        Question("intel\nwhich card?\nwifi is down", ("reboot",)),
    )
    for text in (
        json.dumps({"id": "1", "messages": [{"role": role, "content": text} for role, text in said]}),
        "\n".join(json.dumps({"conversation_id": "1", "role": role, "text": text}) for role, text in said),
        table([("conversation", "role", "text"), *(("1", *each) for each in said)]),
    ):
        assert read_task(saved(text)) == RankingTask(expected)


def test_an_ubuntu_test_keeps_its_distractors_and_loses_its_stems(saved):
    header = ["Context", "Ground Truth Utterance", "Distractor_0"]
    path = saved(
        table([header, ["help __eou__ __eot__ which packag ? __eou__ __eot__", "vim __eou__", "no"]])
    )
    assert read_task(path) == RankingTask((Question("which package ?\nhelp", ("vim",), ("no",)),))
    with pytest.raises(RejoinderError, match="not of similarity"):
        read_task(path, "similarity")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "is empty"),
        ("Just one text.", {}, "no two columns"),
        ("text1,text2,label\n", {}, "holds no pairs"),
        (table([*ROWS, *ROWS, ["One more.", "And so on.", "n/a"]]), {}, "row 7: column 3 has 'n/a'"),
        (table([*ROWS, ["One more.", "", 2]]), {}, "row 4: column 2 is empty"),
        (table(ROWS) + "One, two.,Three.,2\n", {}, "row 4: it has more cells"),
        (table(ROWS) + '"One.,Two.,2\n', {}, "row 4: a quote opens"),
        (table([*pair, index] for index, pair in enumerate(PAIRS)), {}, "classes or grades"),
        (table([*row[:2], *row] for row in ROWS), {}, "--texts FIRST SECOND"),
        (table(ROWS), {"kind": "ranking"}, "row 1: column 3 has '4.5'"),
        (table(ROWS), {"label": "grade"}, "no column grade"),
        (table(PAIRS), {"kind": "similarity"}, "needs a column of labels"),
        ('{"a": "One.", "b": "Two.", "label": 1}\n[1]', {}, "line 2, item 1: it is not an object"),
    ],
)
def test_a_fault_is_named_with_its_place(saved, text, options, cause):
    with pytest.raises(RejoinderError, match=f"pairs.txt: .*{cause}"):
        read_task(saved(text), **options)
