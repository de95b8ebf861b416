"""Complaints, circles, and what a waiting customer may type."""

import email.policy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.email_addresses import address_given, is_address
from rejoinder.bot.person_requests import cancels_wait
from rejoinder.bot.setbacks import after_complaint
from rejoinder.knowledge.records import FaqEntry

BILLING = "How do I change my billing address?"
DELIVERY = "How do I change my delivery address?"
VAGUE = "how do I change my address"


@pytest.fixture
def bot(brain_with):
    return brain_with(
        FaqEntry("billing", (BILLING,), "Billing."),
        FaqEntry("delivery", (DELIVERY,), "Delivery."),
        FaqEntry("contact", ("Can I talk to a person?",), "Call us."),
    )


def test_a_complaint_hands_off_with_suggestions_for_the_question_that_failed(bot, talk):
    for said in ([BILLING], [BILLING, "ok"], [BILLING, "one moment"], [VAGUE, "1"]):
        decision = talk(bot, *said, "Sorry, that didn’t help.")
        assert (decision.action, decision.reason) == ("handoff", "unhelpful")
        assert decision.candidates == talk(bot, said[0]).candidates


def test_a_complaint_needs_an_answer_and_yields_to_a_new_question(bot, talk):
    assert talk(bot, "hello", "it doesn't work").reason != "unhelpful"
    assert talk(bot, BILLING, f"That's not what I meant. {DELIVERY}").text == "Delivery."
    assert talk(bot, BILLING, f"That didn't help. {BILLING}").reason == "unhelpful"


def test_circles_hand_off(bot, talk):
    assert talk(bot, BILLING, BILLING).text == "Billing."
    assert talk(bot, BILLING, BILLING, DELIVERY, BILLING).text == "Billing."
    assert talk(bot, "hi", "hi", "hi").action == "answer"
    assert talk(bot, VAGUE, "1", VAGUE).action == "clarify"
    for said in ([BILLING] * 3, [VAGUE] * 2, [VAGUE, "1", VAGUE, "2", VAGUE]):
        decision = talk(bot, *said)
        assert (decision.action, decision.reason) == ("handoff", "going_in_circles")
        assert decision.candidates[0].id in ("billing", "delivery")
    assert talk(bot, *[BILLING] * 4).text == "Billing."


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("That didn't help", ""),
        ("no, that's not what I asked", ""),
        ("thanks but this doesn't answer my question", ""),
        ("Still not working!", ""),
        ("wrong answer, that was not helpful at all", ""),
        ("I already tried that", ""),
        ("👎", ""),
        ("it didnt work, the link is dead", "the link is dead"),
        ("That helped", None),
        ("wrong item delivered", None),
        ("my discount code doesn't work", None),
        ("does it not work abroad?", None),
    ],
)
def test_complaints(text, rest):
    assert after_complaint(text) == rest


def test_cancelling_in_words():
    for text in (
        "never mind",
        "Nevermind, I found it!",
        "cancel",
        "oh, I don’t need a person anymore, thanks",
        "I figured it out",
        "forget it",
    ):
        assert cancels_wait(text), text
    for text in ("cancel my order", "never mind, how do I pay?", "no thanks", "I don't need a receipt", "ok"):
        assert not cancels_wait(text), text


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("first.last+shop@mail.example.com", "first.last+shop@mail.example.com"),
        ("My e-mail is <a@example.com>, thanks!", "a@example.com"),
        ("a@example.com cannot sign in", None),
        ("a@example.com and b@example.com", None),
        ("don't use a@example.com", None),
        ("a@localhost", None),
        ("=?utf-8?q?b=40example.org?=@example.com", None),
    ],
)
def test_addresses_in_the_chat(text, address):
    assert address_given(text) == address


@settings(derandomize=True, deadline=None)
@given(st.emails(), st.sampled_from(["", "\n", "\r\nBcc: b@example.com", ",b@example.com", "\0", "ſ"]))
def test_an_accepted_address_is_one_recipient_and_one_header(address, tail):
    if is_address(address + tail):
        header = email.policy.SMTP.header_factory("To", address + tail)
        assert ([each.addr_spec for each in header.addresses], header.defects) == ([address], ())
