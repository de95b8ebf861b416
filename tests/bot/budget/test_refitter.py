import pytest
from sqlalchemy import delete

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.calibrating import calibrate_on
from rejoinder.bot.budget.refitter import QUIET_SECONDS, Refitter
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.conversations.tables import conversations
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.knowledge.database import writing
from rejoinder.knowledge.records import FaqEntry, FaqFile
from rejoinder.knowledge.store import FaqStore
from tests.history import QUESTIONS, chat, review_all

FILE = [Labelled(*pair) for pair in QUESTIONS.items()][:4]


@pytest.fixture
def refitter(settings, engine, brain):
    return Refitter(settings, engine, brain)


@pytest.fixture
def store(settings, engine, brain):
    store = CalibrationStore(engine)
    calibrate_on(FILE, 0.1, brain, store, settings)
    brain.refresh()
    return store


def thresholds(brain):
    return [brain.standing().gate.threshold_of(skill) for skill in ("faq", "dialogs", "reading")]


def test_a_chosen_budget_governs_every_skill_until_the_setting_changes(settings, engine, brain, models):
    brain.budget.choose(0.1)
    assert thresholds(brain) == pytest.approx([0.7] * 3)
    for setting, budget in ((0.05, 0.1), (0.02, 0.02)):
        restarted = Brain(settings.model_copy(update={"max_error": setting}), engine, models)
        restarted.budget.refresh()
        assert restarted.standing().max_error == budget
    brain.budget.choose(None)
    assert thresholds(brain) == pytest.approx([0.85] * 3)


def test_a_choice_holds_at_once_over_a_calibration_and_until_the_next_word(settings, brain, store, refitter):
    brain.budget.choose(0.01)
    assert brain.standing().staleness == "the budget has changed"
    assert thresholds(brain) == pytest.approx([0.97] * 3)
    brain.budget.choose(0.15)
    refitter.fit_soon()
    refitter.work(0)
    assert brain.standing().staleness is None
    assert thresholds(brain) == pytest.approx([0.55] * 3)
    calibrate_on(None, 0.03, brain, store, settings)
    brain.refresh()
    standing = brain.standing()
    assert (standing.max_error, standing.is_chosen, standing.staleness) == (0.03, False, None)


def test_it_fits_again_once_the_knowledge_has_been_quiet(engine, brain, store, refitter):
    for now, entry in ((0, "gift-wrap"), (QUIET_SECONDS - 1, "invoice")):
        FaqStore(engine).remove([entry])
        brain.refresh()
        refitter.work(now)
    refitter.work(QUIET_SECONDS)
    assert brain.standing().staleness == "the knowledge has changed"
    refitter.work(2 * QUIET_SECONDS)
    assert (brain.standing().staleness, brain.standing().max_error) == (None, 0.1)


def test_it_leaves_drift_alone(engine, brain, store, refitter):
    token, _ = store.load()
    store.mark_drifted(token, True)
    FaqStore(engine).remove(["gift-wrap"])
    brain.refresh()
    for now in (0, QUIET_SECONDS):
        refitter.work(now)
    assert store.load()[0] == token


def test_new_reviews_are_taken_in_by_the_score(settings, engine, brain, store, refitter):
    questions, fitted_on = list(QUESTIONS)[4:24], []
    for now, batch in ((0, questions[:19]), (100, questions[19:])):
        for text in batch:
            chat(settings, engine, brain, text)
        review_all(engine, QUESTIONS)
        refitter.work(now)
        refitter.work(now + QUIET_SECONDS)
        fitted_on.append(store.load()[1].labels)
    assert fitted_on == [4, 24]


def test_measuring_makes_no_calibration_and_keeps_no_text(settings, engine, brain, refitter):
    chat(settings, engine, brain, "my zebra parcel is where?")
    review_all(engine, {"my zebra parcel is where?": "track-order"})
    refitter.measure_soon()
    assert refitter.is_working
    for now in (0, QUIET_SECONDS):
        refitter.work(now)
    refitter.measure_soon()
    assert (refitter.is_working, refitter.evidence.reviewed) == (False, 1)
    assert CalibrationStore(engine).load() is None
    assert "zebra" not in str(vars(refitter))


def test_losing_the_reviews_that_showed_mistakes_loosens_nothing(settings, engine, brain, store, refitter):
    mistaken = dict.fromkeys(list(QUESTIONS)[4:12])
    for text in mistaken:
        chat(settings, engine, brain, text)
    review_all(engine, mistaken)
    refitter.fit_soon()
    refitter.work(0)
    strict = brain.standing().gate.threshold
    assert strict >= 0.95
    with writing(engine) as connection:
        connection.execute(delete(conversations))
    FaqStore(engine).remove(["gift-wrap"])
    brain.refresh()
    for now in (100, 100 + QUIET_SECONDS):
        refitter.work(now)
    assert (brain.standing().staleness, brain.standing().gate.threshold) == (None, strict)
    refitter.fit_soon()
    refitter.work(200)
    assert brain.standing().gate.threshold == pytest.approx(0.85)


def test_reviews_of_a_replaced_faq_promise_nothing(settings, engine, brain, refitter):
    for text in QUESTIONS:
        chat(settings, engine, brain, text)
    review_all(engine, QUESTIONS)
    brain.budget.choose(0.1)
    refitter.fit_soon()
    refitter.work(0)
    assert brain.standing().calibration.promised
    faq = FaqStore(engine)
    entry = FaqEntry("sale", ("How do I order?",), "Online.")
    faq.replace_sources([FaqFile(faq.sources()[0].source, (entry,))])
    brain.refresh()
    for now in (100, 100 + QUIET_SECONDS):
        refitter.work(now)
    standing = brain.standing()
    assert (standing.staleness, standing.calibration.promised) == (None, False)
    assert standing.gate.threshold >= 0.7 - 1e-9
