from dataclasses import replace

import pytest
from sqlalchemy import select

from rejoinder.bot.budget.calibrating import calibrate, calibrate_on
from rejoinder.bot.budget.evidence import OPEN_GATE, NoLabelsError, stored_sample
from rejoinder.bot.budget.store import CalibrationStore, OvertakenError, calibrations
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.privacy import subjects
from rejoinder.bot.privacy.erasure import Eraser
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.reviews.dealer import Dealer
from rejoinder.knowledge.records import FaqEntry, FaqFile
from rejoinder.knowledge.store import FaqStore
from tests.history import QUESTIONS, chat, review_all

FILE = [Labelled(*pair) for pair in QUESTIONS.items()]


@pytest.fixture
def store(engine):
    return CalibrationStore(engine)


@pytest.fixture
def reviewed(settings, engine, brain):
    """Has a conversation of these questions, and reviews it with these entries."""

    def review(expected):
        conversation = chat(settings, engine, brain, *expected)
        review_all(engine, expected)
        return conversation

    return review


@pytest.fixture
def refit(settings, brain, store):
    def run(ask=lambda transcripts: brain.decide(transcripts, OPEN_GATE)):
        brain.refresh()
        return calibrate(None, None, ask, brain, store, settings)

    return run


def add_entry(engine, *questions):
    FaqStore(engine).replace_sources(
        [FaqFile("taught", (FaqEntry("new", questions, "Yes, we hire each May."),))]
    )


def test_reviews_join_the_stored_labels_and_are_not_stored(settings, engine, brain, store, reviewed):
    assert "Too few labels" in calibrate_on(FILE[:21], 0.1, brain, store, settings)
    conversations = [reviewed({each.text: each.expected}) for each in FILE[21:]]
    brain.refresh()
    summary = calibrate_on(None, None, brain, store, settings)
    assert "Calibrated: at most 10%" in summary and "From reviews: 21." in summary
    with engine.connect() as connection:
        assert FILE[-1].text not in str(connection.execute(select(calibrations)).all())
    Eraser(settings, engine).erase(subjects.conversation(conversations[0]))
    assert (store.labels(), len(stored_sample(store).reviews)) == (FILE[:21], 20)


def test_thumbs_handoffs_skips_and_own_words_are_no_labels(settings, engine, brain, store, reviewed):
    reviewed({brain.snapshot.index.entries[0].questions[0]: None})
    ConversationStore(settings, engine).rate(
        chat(settings, engine, brain, "need to track my order"), 2, False
    )
    dealer = Dealer(engine)
    dealer.judge("reviewer", dealer.deal("reviewer").decision_id, "skipped")
    chat(settings, engine, brain, "do you hire apprentices?")
    with pytest.raises(NoLabelsError, match="no labels yet"):
        stored_sample(store)


def test_a_question_is_asked_after_the_turns_that_it_leans_on(engine, brain, reviewed, refit, answer_to):
    entries = (
        FaqEntry("boxes", ("Do you sell storage boxes?",), "Yes, in three sizes."),
        FaqEntry("box-price", ("How much do storage boxes cost?",), "From four dollars."),
    )
    FaqStore(engine).replace_sources([FaqFile("more", entries)])
    brain.refresh()
    assert answer_to(brain, "how much is it?") != "box-price"
    reviewed({"Do you sell storage boxes?": "boxes", "how much is it?": "box-price"})
    [outcome] = refit()[0].outcomes
    assert outcome.right_first and outcome.decision.text == "From four dollars."


@pytest.mark.parametrize("taught", ["hello, do you hire apprentices at all?", "Do you hire apprentices?"])
def test_teaching_a_question_neither_hides_nor_flatters_its_review(settings, engine, brain, refit, taught):
    asked = "hello, do you hire apprentices at all?"
    chat(settings, engine, brain, asked)
    add_entry(engine, taught)
    review_all(engine, {asked: "new"})
    _, result = refit()
    assert brain.decide([stored_sample(CalibrationStore(engine)).reviews[0].transcript])[0].action == "answer"
    [outcome] = result.counted
    assert (outcome.expected, outcome.right_first) == ("new", False)
    assert outcome.decision.confidence < 0.5


def test_an_entry_that_the_reviewer_never_saw_is_no_mistake_but_a_new_review(engine, reviewed, refit):
    reviewed({"are you hiring any apprentices": None})
    add_entry(engine, "Do you take on apprentices?", "Are there jobs for apprentices?")
    evidence, _ = refit()
    assert (evidence.reopened, evidence.outcomes[0].is_answered_at(0.5)) == (1, False)
    review_all(engine, {"are you hiring any apprentices": "new"})
    evidence, _ = refit()
    assert (evidence.reopened, evidence.outcomes[0].right_first) == (0, True)


def test_a_deleted_entry_sends_its_reviews_back(engine, reviewed, refit):
    reviewed({"need to get an invoice": "invoice"})
    FaqStore(engine).remove(["invoice"])
    evidence, _ = refit()
    assert (evidence.reopened, evidence.outcomes[0].right_first) == (1, True)
    assert Dealer(engine).deal("another").lines[-1][1] == "need to get an invoice"


def test_after_drift_only_later_reviews_count_from_then_on(settings, brain, store, reviewed, refit):
    reviewed({"need to track my order": "track-order"})
    calibrate_on(FILE[:3], 0.1, brain, store, settings)
    store.mark_drifted(store.load()[0], True)
    with pytest.raises(NoLabelsError, match=r"new sample.*\(0 so far\)"):
        refit()
    for each in FILE:
        reviewed({each.text: each.expected})
    for _ in range(2):
        evidence, result = refit()
        assert (len(evidence.outcomes), result.calibration.promised) == (len(FILE), True)
    assert store.labels() == FILE[:3]


def test_a_slow_fit_does_not_undo_a_later_one(settings, brain, store, refit):
    calibrate_on(FILE[:3], 0.1, brain, store, settings)

    def ask_while_another_fits(transcripts):
        token, calibration = store.load()
        store.save(replace(calibration, max_error=0.2), FILE[:5], token)
        return brain.decide(transcripts, OPEN_GATE)

    with pytest.raises(OvertakenError):
        refit(ask_while_another_fits)
    assert (store.load()[1].max_error, store.labels()) == (0.2, FILE[:5])
