from pathlib import Path

import pytest

from rejoinder.scorers.grammar.statements import Statement, statement

TABLE = [
    line.split(" => ") for line in Path(__file__).with_name("statements.txt").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(("question", "text"), TABLE)
def test_a_yes_no_question_becomes_what_a_document_would_say(question, text):
    assert statement(question).text == text


@pytest.mark.parametrize(
    ("question", "text", "opposite", "is_negative"),
    [
        ("Don't you ship to Norway?", "We ship to Norway.", "We do not ship to Norway.", False),
        (
            "Is it true that you don't ship to Norway?",
            "We do not ship to Norway.",
            "We ship to Norway.",
            True,
        ),
        ("Will Norway not qualify?", "Norway will not qualify.", "Norway will qualify.", True),
        ("Can I pay later?", "You can pay later.", "You cannot pay later.", False),
        ("Is it true that the lid locks?", "The lid locks.", "The lid does not lock.", False),
        ("Is it true that Norway won?", "Norway won.", "Norway did not win.", False),
        ("It has a timer, right?", "It has a timer.", "It does not have a timer.", False),
        ("Are there any fees?", "There are some fees.", "There are not any fees.", False),
        ("Is it true that there are no fees?", "There are no fees.", "There are some fees.", True),
        ("Do you no longer sell it?", "We no longer sell it.", "We still sell it.", True),
        (
            "Does it work with no filter?",
            "It works with no filter.",
            "It does not work with no filter.",
            False,
        ),
        ("Free delivery, right?", "Free delivery.", None, False),
    ],
)
def test_polarity(question, text, opposite, is_negative):
    found = statement(question)
    assert found == Statement(text, opposite, is_negative, found.is_about_now)


@pytest.mark.parametrize(
    ("question", "is_about_now"),
    [
        ("Do you ship to Norway?", True),
        ("Has the K2 been recalled?", True),
        ("Will Norway win the cup?", True),
        ("Has the price changed since 2020?", True),
        ("Does the filter fit the 2019 model?", True),
        ("Can I return a kettle I bought in 2020?", True),
        ("Did Norway win the cup?", False),
        ("Was the K1 recalled?", False),
        ("Is it true that Norway beat Brazil?", False),
        ("Will Norway win the cup in 2015?", False),
        ("Does the bank raise rates on 17 June 2015?", False),
    ],
)
def test_later_news_cannot_change_the_past(question, is_about_now):
    assert statement(question).is_about_now is is_about_now


@pytest.mark.parametrize(
    "message",
    [
        "",
        "?",
        "How long is the warranty?",
        "how long do i have to return it",
        "In which countries do you deliver?",
        "Can you tell me how long the warranty is?",
        "Do you know the price?",
        "Is it red or blue?",
        "Can I return it if it is used or do I have to keep it?",
        "Can you cancel my order?",
        "Can you cancel it?",
        "could you help me",
        "Would you please send a new one?",
        "Can I get some help?",
        "Do you ship to Norway and how much is it?",
        "Do you ship to Norway, and can I pay by card?",
        "Can I return it? How long does it take?",
        "can i return it? is it free?",
        "Can't log in",
        "Did not receive my order",
        "Was charged twice",
        "Do not cancel my order",
        "Have a nice day",
        "My order is late.",
        "The problem is it leaks",
        "That's right",
        "shipping costs?",
        "I need a refund?",
    ],
)
def test_other_messages_make_no_statement(message):
    assert statement(message) is None
