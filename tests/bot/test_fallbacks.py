import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rejoinder.bot.budget.evidence import OPEN_GATE
from rejoinder.bot.decision import Message
from rejoinder.bot.gate import Gate
from rejoinder.scorers.odds import Correction


def asking(*texts):
    return [[Message("user", text)] for text in texts]


def steps(decision):
    return {step.skill: step.skipped_because or step.status for step in decision.explanation.steps}


@pytest.fixture
def reading(word_skill):
    return word_skill("reading", is_fallback=True, manual=0.9, returns=0.99, red=0.7, green=0.6, blue=0.5)


@pytest.fixture
def bot(brain_of, word_skill, reading):
    faq = word_skill("faq", breaks_on="broken", refund=0.99, returns=0.86, billing=0.4, delivery=0.3)
    evidence = word_skill("evidence", is_fallback=True, manual=0.99, true=0.9)
    return brain_of(reading, faq, evidence, word_skill("dialogs", router=0.9))


@pytest.mark.parametrize(
    ("text", "skill", "of_reading", "of_evidence"),
    [
        ("refund", "faq", "faq was sure enough", "faq was sure enough"),
        ("returns", "faq", "faq was sure enough", "faq was sure enough"),
        ("router manual", "dialogs", "dialogs was sure enough", "dialogs was sure enough"),
        ("billing manual", "reading", "asked", "reading was sure enough"),
        ("true red", "evidence", "asked", "asked"),
    ],
)
def test_a_fallback_is_asked_only_while_nothing_passes(
    bot, reading, talk, text, skill, of_reading, of_evidence
):
    decision = talk(bot, text)
    assert (decision.action, decision.skill) == ("answer", skill)
    assert list(steps(decision).items())[-2:] == [("reading", of_reading), ("evidence", of_evidence)]
    assert reading.asked == [text] * (of_reading == "asked")


@pytest.mark.parametrize(
    ("texts", "because"),
    [
        (["thanks"], "the message is small talk or gibberish"),
        (["qwv zzkp"], "the message is small talk or gibberish"),
        (["I want to talk to a person"], "the customer asked for a person"),
        (["billing delivery", "2"], "the customer picked a choice"),
        (["billing delivery", "neither"], "the customer wanted none of the choices"),
        (["billing delivery", "yes"], "the customer said yes to several choices"),
    ],
)
def test_what_is_no_question_is_never_read(bot, reading, talk, texts, because):
    assert steps(talk(bot, *texts))["reading"] == because
    assert reading.asked == texts[:-1]


def test_did_you_mean_offers_the_faq_alone(bot, talk):
    decision = talk(bot, "red green blue billing delivery")
    assert (decision.skill, decision.choices) == ("faq", ("About billing", "About delivery", "None of these"))
    assert [each.id for each in decision.candidates] == ["red", "green", "blue", "billing", "delivery"]
    assert talk(bot, "red green blue").reason == "unsure"


def test_drift_and_calibration_are_about_the_faq_alone(bot, reading):
    watched = []
    bot.decide(asking("billing manual", "manual", "broken billing"), Gate(0.85), watched.extend)
    assert watched == [0.4]
    reading.asked.clear()
    [decision] = bot.decide(asking("manual"), OPEN_GATE)
    assert (decision.candidates, reading.asked) == ((), [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (
            "manual",
            "It answered, because the best candidate, from reading at 0.900, reaches its threshold of 0.850.",
        ),
        (
            "red",
            "It handed off, because the best candidate, from reading at 0.700, "
            "is under its threshold of 0.850.",
        ),
        ("broken kettle", "It handed off, because no skill had a candidate; faq failed."),
        ("get me a human", "It handed off, because the customer asked for a person."),
    ],
)
def test_one_sentence_says_why(bot, talk, text, why):
    assert talk(bot, text).explanation.why == why


def test_thresholds_are_shown_on_the_scale_of_the_confidences(bot):
    [decision] = bot.decide(asking("billing red"), Gate(0.5, Correction(shift=2), unlabelled=0.85))
    faq, _, _, reading, _ = decision.explanation.steps
    assert (faq.candidates[0].confidence, faq.threshold) == pytest.approx((0.831, 0.881), abs=1e-3)
    assert (reading.candidates[0].confidence, reading.threshold) == (0.7, 0.85)


WORDS = ["refund", "returns", "billing", "delivery", "manual", "red", "true", "router", "broken", "thanks"]


@settings(
    derandomize=True,
    max_examples=40,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join), max_size=6))
def test_the_servers_way_gives_the_same_decisions(bot, texts):
    async def served():
        return await asyncio.gather(*(each.finish_async() for each in bot.begin(asking(*texts))))

    assert asyncio.run(served()) == bot.decide(asking(*texts))
