import csv
import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers import find_faq_files, read_faq
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES
from rejoinder.knowledge.records import FollowUp

CLEAN = 'question,answer\nWhat’s the fee?,"£5, at the café"\nOpen?,No\n'
PAIRS = [("What’s the fee?", "£5, at the café"), ("Open?", "No")]
QNA_HEADER = "Question\tAnswer\tSource\tMetadata\tSuggestedQuestions\tIsContextOnly\tPrompts\tQnaId\n"


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("question,answer", " Questions ,ANSWER (EN):"),
        CLEAN.replace("Open", "question,answer\n\n,\nOpen"),
        CLEAN.replace(',"', ', "').replace('"\n', '" \n'),
        f"Our FAQ\n\n{CLEAN}",
        f"```csv\n{CLEAN}```\n",
        "sep=;\nA;Q\n£5, at the café;What’s the fee?\nNo;Open?",
        "Q\tA\nWhat’s the fee?\t£5, at the café\nOpen?\tNo",
    ],
)
def test_the_way_a_table_was_saved_leaves_no_trace(read, content):
    assert read("faq.csv", content) == read("faq.csv", CLEAN)
    assert [(entry.questions[0], entry.answer) for entry in read("faq.csv", content).entries] == PAIRS


def test_short_utf_8_is_not_taken_for_another_encoding(pairs):
    assert pairs("faq.csv", "question,answer\nq,a €5\n") == [("q", "a €5")]


def test_rows_group_by_id_else_by_answer(read):
    rows = "x,One?,A\ny,Two?,A\nx,Three?,\n,Four?,B\n,Five?,B\nz,Six?,C\n,Seven?,C\n"
    assert {entry.id: entry.questions for entry in read("faq.csv", f"id,q,a\n{rows}").entries} == {
        "x": ("One?", "Three?"),
        "y": ("Two?",),
        "four": ("Four?", "Five?"),
        "z": ("Six?", "Seven?"),
    }


def test_one_answer_with_two_links_is_two_entries(read):
    file = read("faq.csv", "q,a,link\nPay?,See here,/pay\nShip?,See here,/ship\n")
    assert [entry.link for entry in file.entries] == ["/pay", "/ship"]


def test_phrasings_may_stand_in_more_columns(read):
    [entry] = read("faq.csv", 'Question 1,Question 2,Variations,Answer\nA?,B?,"C?\nD?",Yes\n').entries
    assert entry.questions == ("A?", "B?", "C?", "D?")


@pytest.mark.parametrize(
    ("written", "kept"), [(["1.0", "2.0"], ["1", "2"]), (["1.0", "1.1"], ["1.0", "1.1"]), (["007"], ["007"])]
)
def test_numeric_ids(read, written, kept):
    file = read("faq.csv", "id,q,a\n" + "".join(f"{key},Why?,So\n" for key in written))
    assert [entry.id for entry in file.entries] == kept


def test_what_is_left_out_is_reported(read):
    file = read("faq.csv", "q,a,owner\nOpen?,Yes,sales\nOpen?,Yes,\nCost?,,\n,Five,\n")
    assert {item.place: item.cause for item in file.skipped} == {
        "row 3": "it repeats row 2",
        "row 4": "'Cost?' has no answer",
        "row 5": "it has no question",
        "column 'owner'": "it is not a column that Rejoinder uses",
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("q,a\nOpen?,Yes, always\n", "row 2: it has more cells"),
        ("q,a,link\nCost?,Five,\nOpen?,Yes, always,\n", "row 3: it has more cells"),
        ('q,a\nOpen?,"Yes\nCost?,Five\n', "row 2: a quote opens"),
        ('q,a\nOpen?,"Yes\nCost?,"Five"\n', "row 2: a quote opens"),
        ('q\ta\nOpen?\t"Yes\nSize?\t5"\n', "row 2: a quote opens"),
        ('id,q,a\n1,A?,"x\ny"\n1,B?,z\n', "row 3 (line 4): the id '1' has a different answer in row 2"),
        ("Scenario;Response\nAge;None\n", "row 1 has 'Scenario', 'Response'"),
        ("q,Answer (EN),Answer (DE)\nOpen?,Yes,Ja\n", "both name the answer"),
        ("q,a,context_only\nOpen?,Yes,maybe\n", "row 2: context_only"),
        ("q,a,follow_ups\nOpen?,Yes,[1]\n", "row 2: the follow-ups"),
        pytest.param(f"q,a\nOpen?,{'x' * 200_000}\n", "row 2: the answer has 200,000", id="long answer"),
        pytest.param(f"q,a\n{'x' * 2_001},Yes\n", "row 2: the question has 2,001", id="long question"),
        ("q,a\n", "no question with an answer"),
        (" \n", "empty"),
        (("q,a\n" + "Как оплатить?,Картой или наличными\n" * 5).encode("cp1251"), "Save it as UTF-8"),
    ],
)
def test_refusals_name_the_place_and_cause(refusal, content, message):
    assert message in refusal("faq.csv", content)


def test_a_qna_maker_export(read):
    prompts = (
        '[{"DisplayOrder":1,"QnaId":3,"DisplayText":"Size"},{"DisplayOrder":0,"QnaId":2,"DisplayText":"Ink"},'
        '{"DisplayOrder":2,"QnaId":9,"DisplayText":"Lost"}]'
    )
    file = read(
        "kb.tsv",
        f"{QNA_HEADER}Pen\tOne\\n\\nTwo\thttps://example.com/pen\t\t[]\tFalse\t{prompts}\t1\n"
        'Ink\t"Blue only\tEditorial\t\t[]\tTrue\t[]\t2\nSize\t5"\tpens.docx\t\t[]\tFalse\t[]\t3\n',
    )
    assert [(entry.answer, entry.link, entry.context_only) for entry in file.entries] == [
        ("One\n\nTwo", "https://example.com/pen", False),
        ('"Blue only', None, True),
        ('5"', None, False),
    ]
    assert file.entries[0].follow_ups == (FollowUp("Ink", "2"), FollowUp("Size", "3"))
    assert [item.place for item in file.skipped] == ["a follow-up in row 2"]


def test_a_plain_tsv_keeps_backslashes_and_typed_quotes(pairs):
    assert pairs("faq.tsv", 'q\ta\nWhere?\t"Save" puts it in C:\\new\n') == [
        ("Where?", '"Save" puts it in C:\\new')
    ]


WORDS = st.text(st.sampled_from("ab\"',; é€\n"), max_size=10).map(lambda text: f"x{text}x")


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(answers=st.lists(WORDS, min_size=1, max_size=4), separator=st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_writes_is_read_back(pairs, answers, separator):
    text = io.StringIO()
    rows = [(number, "Why?", answer) for number, answer in enumerate(answers)]
    csv.writer(text, delimiter=separator).writerows([("id", "question", "answer"), *rows])
    assert pairs("faq.csv", text.getvalue()) == [("Why?", answer) for answer in answers]


def test_a_folder_gives_its_supported_files_once(tmp_path):
    for name in ("b.CSV", "sub/a.md", "notes.txt", "~$open.xlsx", ".git/c.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_faq_files([tmp_path, tmp_path / "b.CSV"]) == [tmp_path / "b.CSV", tmp_path / "sub/a.md"]


def test_paths_that_cannot_be_imported(tmp_path, refusal):
    with pytest.raises(FaqFileError, match="no FAQ files"):
        find_faq_files([tmp_path])
    with pytest.raises(FaqFileError, match="No such file"):
        read_faq(tmp_path / "faq.csv")
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(FaqFileError, match="limit of 50 MB"):
        read_faq(tmp_path / "huge.csv")
    assert "not supported" in refusal("faq.pdf", "text")


def test_a_table_loads_no_other_formats_libraries(tmp_path):
    (tmp_path / "faq.csv").write_bytes(CLEAN.encode())
    script = (
        "import sys, pathlib, rejoinder.knowledge.importers as importers;"
        "importers.read_faq(pathlib.Path('faq.csv')); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split())
    assert not loaded & {"lxml", "bs4", "markdown_it", "python_calamine", "ruamel.yaml"}
