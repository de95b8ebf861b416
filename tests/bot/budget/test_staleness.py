import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.budget.calibrating import calibrate_on
from rejoinder.bot.budget.calibration import default_threshold
from rejoinder.bot.budget.store import CalibrationStore
from rejoinder.bot.models import Models
from rejoinder.bot.replay.outcomes import replay, run
from rejoinder.bot.replay.traffic import Labelled, TrafficError
from rejoinder.knowledge.store import FaqStore
from tests.history import QUESTIONS

LABELS = [Labelled(text, name) for text, name in QUESTIONS.items()]
BUDGET = 0.1


@pytest.fixture
def calibrated(brain, engine, settings):
    assert "Calibrated: at most 10%" in calibrate_on(
        LABELS, BUDGET, brain, CalibrationStore(engine), settings
    )
    assert brain.refresh()
    assert brain.standing().staleness is None
    return brain


def standing_after_restart(settings, engine, models):
    brain = Brain(settings, engine, models)
    brain.refresh()
    return brain.standing()


def assert_stale(standing, cause):
    assert cause in standing.describe()
    assert standing.gate.threshold >= default_threshold(0.05)
    assert standing.gate.correction is None


def test_it_holds_across_a_restart(calibrated, settings, engine, models):
    assert standing_after_restart(settings, engine, models) == calibrated.standing()


def test_new_knowledge_makes_it_stale_until_it_is_run_again(calibrated, engine, settings):
    FaqStore(engine).remove(["gift-wrap"])
    calibrated.refresh()
    assert_stale(calibrated.standing(), "the knowledge has changed")
    calibrate_on(None, None, calibrated, CalibrationStore(engine), settings)
    calibrated.refresh()
    assert (calibrated.standing().staleness, calibrated.standing().max_error) == (None, BUDGET)


def test_another_model_makes_it_stale(calibrated, settings, engine):
    other = settings.model_copy(update={"careful_encoder": settings.encoder})
    assert_stale(standing_after_restart(other, engine, Models(other)), "a model")


def test_a_tighter_setting_makes_it_stale(calibrated, settings, engine, models):
    standing = standing_after_restart(settings.model_copy(update={"max_error": 0.01}), engine, models)
    assert_stale(standing, "max_error")
    assert standing.gate.threshold >= default_threshold(0.01)


def test_other_traffic_makes_it_stale_across_a_restart(calibrated, settings, engine, models, talk):
    bystander = Brain(settings, engine, models)
    bystander.refresh()
    for number in range(40):
        talk(calibrated, f"how long do I boil {number} eggs")
    calibrated.refresh()
    assert_stale(standing_after_restart(settings, engine, models), "questions are harder")
    with pytest.raises(TrafficError, match="new sample"):
        calibrate_on(None, None, calibrated, CalibrationStore(engine), settings)
    bystander.refresh()
    calibrated.refresh()
    assert_stale(bystander.standing(), "questions are harder")
    assert_stale(calibrated.standing(), "questions are harder")


def test_replay_notices_other_traffic_and_leaves_the_calibration_alone(calibrated):
    _, standing = replay(calibrated, [Labelled(f"how long do I boil {n} eggs", None) for n in range(40)])
    assert_stale(standing, "questions are harder")
    assert calibrated.standing().staleness is None


def test_the_labelled_traffic_itself_is_never_drift(brain, engine, settings):
    labels = LABELS + [Labelled(f"the {n} moons of Jupiter are icy", None) for n in range(60)]
    calibrate_on(labels, BUDGET, brain, CalibrationStore(engine), settings)
    brain.refresh()
    confidences = []
    run(brain, labels, brain.standing().gate, confidences.extend)
    assert brain.standing().calibration.doubt.excess(confidences) == pytest.approx(0, abs=1e-3)


def test_labels_outlast_the_removal_of_their_entry(calibrated, engine, settings):
    FaqStore(engine).remove(["invoice"])
    calibrated.refresh()
    calibrate_on(None, None, calibrated, CalibrationStore(engine), settings)
    assert CalibrationStore(engine).labels() == LABELS


def test_a_failing_skill_leaves_the_calibration_as_it_was(calibrated, settings, engine, models):
    hasty = Brain(settings.model_copy(update={"skill_deadline": 1e-12}), engine, models)
    hasty.refresh()
    store = CalibrationStore(engine)
    before = store.load()
    with pytest.raises(TrafficError, match="because faq timed out on 42 of 42 questions"):
        calibrate_on(LABELS, BUDGET, hasty, store, settings)
    assert store.load() == before
