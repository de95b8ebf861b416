import pytest

from rejoinder.knowledge.documents.records import Document

SHIPPING = Document(
    "Shipping",
    "We ship to Norway and Sweden. We do not ship to Brazil.\n\n"
    "## Warranty\n\nThe kettle has a 2-year warranty.",
)
CLOSED = ("2026-01-10", "The Leeds shop is closed after a flood.")
OPEN = ("2026-03-01", "The Leeds shop is open again.")


@pytest.fixture
def verdict(talk):
    def sent(brain, question):
        decision = talk(brain, question)
        return decision.candidates[0].verdict if decision.action == "answer" else None

    return sent


def test_documents_say_yes_and_no_and_silence_is_neither(reading, verdict):
    expected = {
        "Do you ship to Norway?": "yes",
        "do you ship to brazil": "no",
        "Is it true that you don't ship to Brazil?": "yes",
        "Is it true that you don't ship to Norway?": "no",
        "Don't you ship to Sweden?": "yes",
        "Do you ship to Peru?": None,
        "Is it true that you don't ship to Peru?": None,
        "Does the kettle have a 2-year warranty?": "yes",
        "Does the toaster have a 2-year warranty?": None,
        "Is Venus bigger than Mars?": None,
    }
    brain = reading(SHIPPING)
    assert {question: verdict(brain, question) for question in expected} == expected


def test_it_minds_who_beat_whom_and_when(reading, verdict):
    brain = reading(news=[("2026-05-02", "Leeds beat York 2-1 in the 2026 final.")])
    assert verdict(brain, "Did Leeds beat York?") == "yes"
    assert verdict(brain, "Did York beat Leeds?") == "no"
    assert verdict(brain, "Did Leeds beat York in the 2019 final?") is None


def test_later_news_overrides_earlier_and_both_are_quoted_with_dates(reading, talk):
    decision = talk(reading(news=[CLOSED, OPEN]), "Is the Leeds shop closed?")
    assert decision.text == (
        "No.\n\n> The Leeds shop is open again.\n> — Shop news, 2026-03-01\n\n"
        "Earlier:\n\n> The Leeds shop is closed after a flood.\n> — Shop news, 2026-01-10"
    )
    assert [each.says for each in decision.candidates[0].sources] == ["no", "yes"]


def test_a_sentence_is_not_quoted_for_its_headline(reading, talk):
    news = [("2026-01-10", "Leeds shop closed", "The Leeds shop is closed. Online orders go on as usual.")]
    [best] = talk(reading(news=news), "Is the Leeds shop closed?").candidates
    assert [each.quote for each in best.sources] == ["The Leeds shop is closed."]


def test_the_order_of_dates_decides(reading, verdict):
    brain = reading(news=[(OPEN[0], CLOSED[1]), (CLOSED[0], OPEN[1])])
    assert verdict(brain, "Is the Leeds shop closed?") == "yes"


@pytest.mark.parametrize("copies", [10, 100])
def test_copies_of_a_story_count_once_and_do_not_crowd_out_the_update(reading, talk, copies):
    once = talk(reading(news=[CLOSED, OPEN]), "Is the Leeds shop closed?")
    often = talk(reading(news=[CLOSED] * copies + [OPEN]), "Is the Leeds shop closed?")
    assert often.text == once.text
    assert often.confidence == pytest.approx(once.confidence)


def test_sources_of_one_day_that_disagree_go_to_a_person(reading, verdict):
    brain = reading(news=[CLOSED] * 10 + [(CLOSED[0], "The Leeds shop is not closed.")])
    assert verdict(brain, "Is the Leeds shop closed?") is None


def test_the_product_named_before_the_question_counts(reading, verdict):
    brain = reading(Document("K2 kettle", "The K2 is cordless."))
    assert verdict(brain, "Is the K2 cordless?") == "yes"
    assert verdict(brain, "I have the K3. Is it cordless?") is None


def test_it_chooses_among_options(reading):
    story = "The fox wanted a plum. The crow had a pear, and gave it to the hare. The fox went home hungry."
    chances = reading().scholar.choose(story, "Who got the pear?", ["the fox", "the hare", "the owl"], False)
    assert max(chances) == chances[1]
    assert sum(chances) == pytest.approx(1)
