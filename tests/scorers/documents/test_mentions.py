import pytest

from rejoinder.scorers.documents.mentions import names_another, tell_the_same
from rejoinder.scorers.documents.proximity import proximity


@pytest.mark.parametrize(
    ("question", "context", "expected"),
    [
        ("Who won in 2024?", "Leeds won in 2025.", True),
        ("Who won in 2024?", "Leeds won in 2024 and 2025.", False),
        ("Who won in 2024?", "Leeds won.", False),
        ("how big is the k3", "The K2 holds 1.7 l.", True),
        ("How big is the K-2?", "The K2 holds 1.7 l.", False),
        ("Is the Crisp 600 safe?", "The Crisp 400 is safe.", True),
        ("What happens after 30 days?", "We refund after 14 days.", False),
    ],
)
def test_another_year_or_model_is_seen(question, context, expected):
    assert names_another(question, context) == expected


@pytest.mark.parametrize(
    ("other", "differs"),
    [
        ("(Wire) The Leeds shop is closed for 3 days, it said.", False),
        ("The York shop is closed for 3 days.", True),
        ("The Leeds shop is not closed for 3 days.", True),
        ("The Leeds shop is closed for 4 days.", True),
        ("The Leeds shop is closed in 3 days.", True),
        ("The Leeds shop is nearly closed for 3 days.", True),
        ("We deny that the Leeds shop is closed for 3 days.", True),
    ],
)
def test_a_copy_may_add_words_but_not_change_the_story(other, differs):
    assert tell_the_same("The Leeds shop is closed for 3 days.", other) != differs


def test_swapped_sides_are_no_copy():
    assert not tell_the_same("Leeds beat York on Sunday.", "York beat Leeds on Sunday.")


def test_the_answer_beside_the_questions_words_is_nearer():
    passage = "The rabbit ate a carrot. Later, far away and long after dark, the owl found a walnut."
    near, far = (proximity(passage, "What did the rabbit have?", each) for each in ("a carrot", "a walnut"))
    assert near[0] > far[0]
    assert near[1] < far[1]
