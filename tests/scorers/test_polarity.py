import pytest

from rejoinder.scorers.polarity import conflicts, stance


def rules_out(question, *phrasings, answer=""):
    return conflicts(stance(question), [stance(each) for each in phrasings], answer)


@pytest.mark.parametrize(
    ("question", "phrasing"),
    [
        ("how do I turn notifications off", "How do I enable notifications?"),
        ("activate dark mode", "How do I deactivate dark mode?"),
        ("unlock my card", "How do I lock my card?"),
        ("how to install the app", "How do I uninstall the app?"),
        ("I don't want the newsletter", "How do I subscribe to the newsletter?"),
        ("I do not want to cancel my order", "How do I cancel an order?"),
        ("I decided not to cancel my order", "How do I cancel an order?"),
        ("please don't delete my account", "How do I delete my account?"),
        ("I don't want a refund, I want an exchange", "How do I get a refund?"),
        ("reset the X300", "How do I reset the X200?"),
        ("does it fit iphone 13", "Does it fit the iPhone 12?"),
    ],
)
def test_ruled_out(question, phrasing):
    assert rules_out(question, phrasing)


@pytest.mark.parametrize(
    ("question", "phrasing"),
    [
        ("turn off notifications", "How do I disable notifications?"),
        ("I don't want the newsletter", "How do I unsubscribe from the newsletter?"),
        ("I don't want my order", "How do I cancel an order?"),
        ("I don't know how to reset my password", "How do I reset my password?"),
        ("I don't want to wait, is there express delivery?", "Do you offer express delivery?"),
        ("is there a discount", "How do I count my points?"),
        ("my order 12345 for the X200", "How do I reset the X200?"),
    ],
)
def test_not_ruled_out(question, phrasing):
    assert not rules_out(question, phrasing)


def test_an_answer_that_covers_both_sides_stays():
    answer = "Use the switch under Settings to enable or disable them."
    assert not rules_out("disable notifications", "How do I enable notifications?", answer=answer)


def test_a_number_that_varies_between_phrasings_is_only_an_example():
    assert not rules_out("a table for 6", "Book a table for 2", "Reserve a table for 4")
