import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.demo import QUESTIONS
from rejoinder.bot.demo.stocking import stock_the_shop
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.documents.store import DocumentStore

KETTLE = Document("Kettle", "The kettle has a 2-year warranty.", "https://shop.example/kettle")
K2 = Document(
    "K2 kettle",
    "## Size\n\nThe K2 holds 1.7 litres.\n\n"
    "## Descaling\n\n1. Fill it with vinegar.\n2. Boil it. <!-- ask legal -->\n"
    "3. Rinse it twice.\n\n## Colours\n\nThe K2 comes in these colours:\n\n- red\n- cream\n- black\n",
)


def test_the_answer_is_quoted_in_its_sentence_with_its_source(reading, talk):
    decision = talk(reading(KETTLE), "How long is the kettle's warranty?")
    assert (decision.action, decision.skill) == ("answer", "reading")
    assert decision.text == "The kettle has a 2-year warranty.\n\n— Kettle"
    assert decision.candidates[0].span == "2-year"
    assert decision.links == {"https://shop.example/kettle": "Kettle"}


@pytest.mark.parametrize(
    "question",
    [
        "How long is the toaster's warranty?",
        "What is the warranty on the toaster?",
        "toaster warranty",
        "How much does the K3 hold?",
        "I have the K3. How much does it hold?",
        "How do I descale the K3?",
        "How do I descale my espresso machine?",
        "How do I descale my iron?",
        "Who won the cup in 2024?",
        "Who is the finance director?",
        "How do I boil an egg?",
    ],
)
def test_another_product_person_or_year_is_not_answered(reading, talk, question):
    news = [("2025-05-01", "Leeds won the cup in 2025."), ("2025-06-01", "Okafor is our new sales director.")]
    assert talk(reading(KETTLE, K2, news=news), question).action == "handoff"


def test_offsets_slice_a_long_stored_text(reading, talk):
    text = (
        "😀 Crème brûlée is served in the café.\r\n\r\n" * 300
        + "The 😀 café's tab is paid to Zoë.\r\nThe blender weighs 3 kg."
    )
    brain = reading(Document("Notes", text))
    [best, *_] = talk(brain, "How much does the blender weigh?").candidates
    assert text[slice(*best.offsets)] == best.span == "3 kg"


def test_a_how_to_question_gets_the_steps(reading, talk):
    decision = talk(reading(KETTLE, K2), "How do I descale the K2 kettle?")
    assert (
        decision.text
        == "1. Fill it with vinegar.\n2. Boil it.\n3. Rinse it twice.\n\n— K2 kettle › Descaling"
    )


def test_an_answer_in_a_list_gets_the_whole_list(reading, talk):
    [best, *_] = talk(reading(K2), "What colours does the K2 come in?").candidates
    assert best.text.startswith("The K2 comes in these colours:\n\n- red\n- cream\n- black\n")


def test_a_follow_up_borrows_its_subject_and_typos_are_mended(reading, talk):
    toaster = Document("Toaster", "The toaster has a 5-year warranty. The toaster weighs 2 kg.")
    kettle = Document("Kettle", "The kettle has a 2-year warranty. The kettle weighs 1 kg.")
    decision = talk(reading(kettle, toaster), "Tell me about the toaster", "how much does it wiegh?")
    assert decision.candidates[0].span == "2 kg"


def test_a_question_that_fits_two_products_is_not_answered_for_one(reading, talk):
    toaster = Document("Toaster", "The toaster has a 5-year warranty.")
    assert talk(reading(KETTLE, toaster), "How long is the warranty?").action == "handoff"


def test_one_litre_is_another_answer_than_two(reading, talk):
    manuals = [
        Document(name, f"The {name} holds {size}.")
        for name, size in [("mini kettle", "1 litre"), ("big kettle", "2 litres")]
    ]
    assert talk(reading(*manuals), "How much does the kettle hold?").action == "handoff"


def test_a_newer_manual_does_not_override_another_products(reading, talk):
    manuals = [
        Document(f"K{n} kettle", f"The K{n} kettle holds {n} litres.", date=f"202{n}-01-01") for n in (2, 3)
    ]
    assert talk(reading(*manuals), "How much does the kettle hold?").action == "handoff"


def test_the_year_of_publication_does_not_stand_for_the_year_reported_on(reading, talk):
    brain = reading(news=[("2025-01-10", "Leeds won the 2024 final.")])
    assert talk(brain, "Who won the 2025 final?").action == "handoff"


def test_steps_far_into_a_long_run_of_text_are_still_sent(reading, talk):
    text = "The box is made of card.\n" * 300 + "To descale the kettle, boil vinegar in it."
    [best, *_] = talk(reading(Document("Kettle", text)), "How do I descale the kettle?").candidates
    assert "boil vinegar" in best.text


def test_a_follow_up_may_name_another_model(reading, talk):
    brain = reading(K2, Document("K3 kettle", "The K3 holds 2 litres."))
    assert talk(brain, "How much does the K2 hold?", "And the K3?").candidates[0].span == "2 litres"


def test_a_heading_that_is_the_question_gets_its_section(reading, talk):
    brain = reading(
        Document("Help", "## When is the next release?\n\nWe keep no schedule.\n\n## Other\n\nNo.")
    )
    assert talk(brain, "when is the next release").text.startswith("We keep no schedule.\n\n— Help")


def test_a_story_that_was_later_denied_is_not_told(reading, talk):
    news = [("2026-11-02", "Brewlark has bought Moorside Roasters.")]
    assert talk(reading(news=news), "Who bought Moorside Roasters?").action == "answer"
    news += [("2026-11-05", "Brewlark did not buy Moorside Roasters.")]
    assert talk(reading(news=news), "Who bought Moorside Roasters?").action == "handoff"


def test_later_news_overrides_earlier(reading, talk):
    news = [("2025-01-05", "A day ticket costs £10."), ("2026-01-05", "A day ticket costs £12.")]
    decision = talk(reading(news=news), "How much does a day ticket cost?")
    assert (decision.action, decision.candidates[0].span) == ("answer", "£12")


def test_a_documents_marks_stay_text(reading, talk):
    brain = reading(Document("[Codes](x)", r"The reset code is \*\#06\* on every phone."))
    assert talk(brain, "What is the reset code?").candidates[0].text == (
        "The reset code is \\*#06\\* on every phone.\n\n— \\[Codes](x)"
    )


def test_a_removed_document_is_not_quoted_while_another_process_indexes(
    reading, talk, settings, engine, models
):
    brain = reading(KETTLE, K2)
    with Brain(settings, engine, models).document_snapshots.alone():
        DocumentStore(engine).replace_source("manuals", "docs", [K2])
        brain.refresh()
        assert not brain.ready
        assert talk(brain, "How long is the kettle's warranty?").action == "handoff"
        assert talk(brain, "How much does the K2 hold?").action == "answer"
    brain.refresh()
    assert brain.ready


def test_a_damaged_index_is_rebuilt_and_an_emptied_one_deleted(reading, talk, settings):
    reading(KETTLE)
    [state] = settings.data.glob("indexes/documents/*/state.pickle")
    state.write_bytes(state.read_bytes()[:100])
    assert talk(reading(KETTLE), "How long is the kettle's warranty?").action == "answer"
    assert reading().library is None
    assert not (settings.data / "indexes" / "documents").exists()


def test_documents_with_nothing_to_read_do_no_harm(reading, talk):
    assert talk(reading(Document("Blank", "# Only a heading")), "What is the heading?").action == "handoff"


def test_the_demo_shows_every_route(settings, engine, models, talk):
    stock_the_shop(engine)
    brain = Brain(settings, engine, models)
    brain.refresh()
    decisions = [talk(brain, text) for text in QUESTIONS]
    routes = [each.skill if each.action == "answer" else each.action for each in decisions]
    assert routes == ["faq", "dialogs", "reading", "reading", "evidence", "clarify", "handoff"]
    assert {step.skill for step in decisions[0].explanation.steps if step.status == "asked"} == {"faq"}
