"""Replaying the reading and evidence formats through the real models."""

import json

import pytest
from bs4 import BeautifulSoup

from rejoinder.bot.brain import Brain
from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.job import Job
from rejoinder.bot.replay.traffic import TrafficError
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.documents.store import DocumentStore

KETTLE = "The Brewline kettle has a warranty of two years. It holds 1.7 litres of water."
SHOP = "The Harbour bookshop was founded in 1987 by a retired sailor. It stands in Leeds."
ARTICLES = {
    "Brewline_kettle": (
        KETTLE,
        {"How long is the warranty of the Brewline kettle?": "two years", "Who painted the ceiling?": None},
    ),
    "Harbour_bookshop": (
        SHOP,
        {
            "When was the Harbour bookshop founded?": "1987",
            "Who founded the Harbour bookshop?": "mislabelled",
        },
    ),
}
ARGUS = """htext,label,mtext
Did the Harbour bookshop open in Leeds?,1,The Harbour bookshop opened in Leeds on Monday.
Did the council approve the new bridge?,1,The council approved the new bridge yesterday.
Did the ferry sail on Friday?,1,The ferry did not sail on Friday.
Did the museum raise its prices?,0,The museum did not raise its prices.
"""


@pytest.fixture
def settings(settings):
    """No figure may depend on how busy the machine is."""
    return settings.model_copy(update={"skill_deadline": 600})


@pytest.fixture
def brain_reading(engine, brain_knowing):
    def start(*documents):
        DocumentStore(engine).replace_source("manuals", "docs", documents)
        return brain_knowing()

    return start


@pytest.fixture
def bare(brain_knowing):
    return brain_knowing()


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def squad(written):
    def qas(questions):
        return [{"question": q, "answers": [{"text": a}] if a else []} for q, a in questions.items()]

    data = [
        {"title": title, "paragraphs": [{"context": text, "qas": qas(questions)}]}
        for title, (text, questions) in ARTICLES.items()
    ]
    return written("squad.json", json.dumps({"data": data}))


@pytest.fixture
def stories(written):
    story = r"The fox ate the cake.\newline The owl brought a red kite. The hen stayed at home."
    cells = ["s.0", "", story, "one: Who ate the cake?", "The owl", "The fox", "The hen", "The cat"]
    written("mc.ans", "B\tA\n")
    return written("mc.tsv", "\t".join([*cells, "multiple: What did the owl bring?", *["A kite"] * 4]))


def test_squad_is_read_and_searched_and_nothing_is_stored(bare, squad, figures, tmp_path):
    outputs = {name: tmp_path / f"out.{name}" for name in ("answers", "report", "save")}
    found = figures(bare, squad, **outputs)
    assert (found["kind"], found["questions"], found["f1"], found["exact_match"]) == ("squad", 4, 0.75, 0.75)
    assert (found["search_f1"], found["wrong"], found["coverage"]) == (2 / 3, 1 / 3, 2 / 3)
    assert found["calibration"] == "Aiming at 5% wrong answers."
    sent = [json.loads(line) for line in outputs["answers"].read_text().splitlines()]
    assert [(each["real"], each["right"]) for each in sent] == [
        ("two years", True),
        ("1987", True),
        ("mislabelled", False),
    ]
    given, search = BeautifulSoup(outputs["report"].read_text(), "lxml").select("section")
    assert [each.text for each in given.select(".asked")] == ["Who founded the Harbour bookshop?"]
    assert (len(given.select("figure")), len(search.select("figure"))) == (1, 3)
    assert figures(bare, squad, only="search", against=outputs["save"])["against"]["wrong"]["difference"] == 0
    with pytest.raises(ReplayError, match="without --stored"):
        figures(bare, squad, stored=True, against=outputs["save"])
    bare.refresh()
    assert bare.library is None


def test_a_limit_still_searches_every_paragraph(bare, written, figures):
    asked = {"question": "When was the Harbour bookshop founded?", "answers": ["1987"]}
    rows = [{"title": title, "context": text} | asked for title, (text, _) in ARTICLES.items()]
    found = figures(bare, written("flat.jsonl", "\n".join(map(json.dumps, rows))), limit=1)
    assert (found["questions"], found["f1"], found["search_f1"]) == (1, 0, 1)


def test_only_stored_paragraphs_are_answerable(bare, brain_reading, squad, figures):
    with pytest.raises(TrafficError, match="nothing to ask"):
        figures(bare, squad, stored=True)
    brain = brain_reading(Document("Brewline kettle", KETTLE.replace(". ", ".\n")))
    found = figures(brain, squad, only="search", stored=True)
    assert (found["search_f1"], found["wrong"], found["coverage"]) == (1, 0, 1)
    assert "hold 1 of the 2 paragraphs" in found["notes"][-1]


def test_traffic_can_be_asked_of_documents_alone(brain_reading, traffic_file, figures):
    traffic = traffic_file(("When was the Harbour bookshop founded?", None))
    found = figures(brain_reading(Document("Harbour bookshop", SHOP)), traffic)
    assert (found["wrong"], found["calibration"]) == (1, "Aiming at 5% wrong answers.")


def test_a_skill_that_was_given_up_on_is_named(settings, engine, models, squad, figures):
    hasty = Brain(settings.model_copy(update={"skill_deadline": 1e-9}), engine, models)
    hasty.refresh()
    found = figures(hasty, squad, only="search")
    assert found["coverage"] == 0
    assert "The figures suffer because reading timed out on 4 of 4 questions." in found["notes"]


def test_verdicts_follow_their_evidence_and_collapse_without_it(bare, written, figures):
    path = written("argus.csv", ARGUS)
    found = figures(bare, path)
    assert (found["accuracy"], found["wrong"], found["coverage"]) == (3 / 4, 1 / 4, 3 / 4)
    assert found["balanced_accuracy"] == pytest.approx((2 / 3 + 1) / 2)
    shuffled = figures(bare, path, shuffle=True)
    assert (shuffled["coverage"], shuffled["actions"]["handoff"]) == (0, 4)


def test_choices_are_counted_by_kind_and_a_tie_loses(bare, stories, figures, tmp_path):
    found = figures(bare, stories, report=tmp_path / "report.html")
    assert (found["accuracy"], found["accuracy_one"], found["accuracy_multiple"]) == (0.5, 1, 0)
    assert figures(bare, stories, limit=1)["accuracy_multiple"] is None


def test_sentences_give_mrr_and_map(bare, written, figures):
    rows = [
        "When was the bookshop founded?,0,Bananas are yellow.",
        "When was the bookshop founded?,1,The bookshop was founded in 1987.",
        "How long is the warranty?,0,The warranty lasts two years.",
        "How long is the warranty?,1,Bananas are yellow.",
        "How long is the warranty?,1,The ferry is late.",
    ]
    found = figures(bare, written("trec.csv", "\n".join(["qtext,label,atext", *rows])))
    assert (found["mrr"], found["map"]) == pytest.approx((3 / 4, (1 + (1 / 2 + 2 / 3) / 2) / 2))


def test_options_that_do_not_suit_the_file_are_refused_at_once(squad, stories, tmp_path):
    for path, options, cause in [
        (squad, {"shuffle": True}, "--shuffle is for a file of yes/no"),
        (squad, {"only": "turns"}, "--only turns is for a file of dialogs"),
        (squad, {"only": "paragraph", "stored": True}, "--stored is for the search"),
        (squad, {"only": "paragraph", "answers": tmp_path / "sent"}, "sends nothing"),
        (stories, {"stored": True}, "--stored is for a file of SQuAD"),
        (stories, {"only": "search"}, "--only search is for a file of SQuAD"),
        (stories, {"save": tmp_path / "mc.ans"}, "would write over"),
    ]:
        with pytest.raises(ReplayError, match=cause):
            Job(path, **options).run(lambda: pytest.fail("The bot was loaded before the refusal."))
