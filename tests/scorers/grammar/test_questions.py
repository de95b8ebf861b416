import pytest

from rejoinder.scorers.grammar.questions import asks_how_to, core


@pytest.mark.parametrize(
    ("message", "asked"),
    [
        ("Can you tell me how long the warranty is?", "how long the warranty is?"),
        ("do you know if you ship to Norway", "you ship to Norway?"),
        ("I'd like to know where the kettle is made.", "where the kettle is made?"),
        ("Hi there, quick question: is the lid removable? Thanks!", "is the lid removable?"),
        ("My kettle broke, can I get a refund?", "can I get a refund?"),
        ("It leaks and I was wondering what the warranty covers", "what the warranty covers?"),
        ("It came on Monday.\nHow long is the warranty?", "How long is the warranty?"),
        ("If I cancel, how much do I pay?", "If I cancel, how much do I pay?"),
        ("When the light blinks, what does it mean?", "When the light blinks, what does it mean?"),
        ("When the kettle boils does it beep?", "When the kettle boils does it beep?"),
        ("Who founded the shop on St. Anne Street?", "Who founded the shop on St. Anne Street?"),
        ("The kettle is made in which country?", "The kettle is made in which country?"),
        ("The K2, which has a timer, holds how much?", "The K2, which has a timer, holds how much?"),
        ("Besides steel, what is the lid made of?", "Besides steel, what is the lid made of?"),
        ("According to the manual, who may repair it?", "According to the manual, who may repair it?"),
        ("Where is it made? Who makes it?", "Where is it made? Who makes it?"),
        ("warranty  length", "warranty  length"),
        ("Hello!", "Hello!"),
    ],
)
def test_core(message, asked):
    assert core(message) == asked


@pytest.mark.parametrize(
    "message",
    [
        "How do I descale it?",
        "how to change the filter",
        "steps to reset it",
        "What's the procedure for a return?",
        "How can we add a user?",
        "instructions for descaling",
        "I want to descale my kettle",
        "Walk me through the setup",
        "Can you tell me how I can clean it?",
    ],
)
def test_asks_how_to(message):
    assert asks_how_to(message)


@pytest.mark.parametrize(
    "message",
    [
        "How much is it?",
        "How long do I have to return it?",
        "How does the filter work?",
        "How many steps to the top?",
        "Who invented the process for making steel?",
        "I want to know the price",
        "I want to speak to a person",
        "I want to return it. Is that free?",
    ],
)
def test_asks_something_else(message):
    assert not asks_how_to(message)
