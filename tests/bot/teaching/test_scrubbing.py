import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.teaching.scrubbing import lesson_from
from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        (
            "Hi Priya, thanks for reaching out! We insure pets from eight weeks. "
            "Let me know if you have any other questions.\n\nBest regards,\nSam\nShop support",
            "We insure pets from eight weeks.",
        ),
        ("Hello Priya, we deliver on Sundays. Hope that helps!", "We deliver on Sundays."),
        ("Yes, we do. Have a nice day!", "Yes, we do."),
        ("Sorry, we don't ship to Norway.", "Sorry, we don't ship to Norway."),
        ("Steps:\n\n1. Open Settings.\n2. Tap Reset.", "Steps:\n\n1. Open Settings.\n2. Tap Reset."),
        ("Error 0x80070057 means that version 2.4 is needed.",) * 2,
        ("See https://example.com/help/articles/360012345678 for the form.",) * 2,
    ],
)
def test_a_general_reply_loses_only_its_courtesies(reply, answer):
    lesson = lesson_from("Do you insure pets?", reply, names=["Priya Raman"])
    assert (lesson.answer.text, lesson.is_personal) == (answer, False)


@pytest.mark.parametrize(
    ("question", "wording"),
    [
        (
            "Hi, I'm Priya. Can I change the colour of order #48213? Thanks!",
            "Can I change the colour of order?",
        ),
        ("My email is pr@shop.local. How do I export my data?", "How do I export my data?"),
        ("Do you deliver on Sundays? My number is +44 7700 900123", "Do you deliver on Sundays?"),
        ("Is the X200 waterproof?", "Is the X200 waterproof?"),
    ],
)
def test_a_question_does_without_its_details(question, wording):
    assert lesson_from(question, "", names=["Priya Raman"], email="pr@shop.local").question.text == wording


def test_details_in_a_reply_are_marked_and_shown():
    reply = "Order 48213 goes to 12 Mill Lane, and the receipt to priya@example.com."
    lesson = lesson_from("Where is order 48213?", reply)
    assert lesson.answer.text == "Order [removed] goes to [removed], and the receipt to [email]."
    removed = [text for text, gone in lesson.answer.pieces if gone]
    assert removed == ["48213", "12 Mill Lane", "priya@example.com"]
    assert lesson.is_personal


def test_a_reply_about_one_customer_is_flagged_without_any_detail():
    assert lesson_from("Can I get my money back?", "I've refunded you in full.").is_personal


WORDS = [
    "Hi",
    "Priya",
    "thanks",
    "order",
    "#48213",
    "pr@example.com",
    "[name]",
    ",",
    ".",
    "\n",
    "<b>",
    "é",
    "?",
]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_no_known_detail_survives(question, reply):
    lesson = lesson_from(question, reply, names=["Priya"], email="pr@example.com")
    for part in (lesson.question, lesson.answer):
        assert "Priya" not in part.text and "pr@example.com" not in part.text
        assert "".join(text for text, _ in part.pieces) == part.original
    assert not PLACEHOLDER.search(lesson.question.text)
