import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy, words

SPELLER = Speller(
    words("How do I reset my password? Does it work? I receive a calendar. Sms, Zorblax, nutritional")
)


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("resett my pasword", "reset my password"),
        ("waht did I recieve", "what did I receive"),
        ("my Zorblaz broke", "my zorblax broke"),
        ("nutrional facts", "nutritional facts"),
        ("my pakage", "my package"),
    ],
)
def test_typos_are_mended(typed, mended):
    assert SPELLER.mend(typed) == mended


@pytest.mark.parametrize(
    "text", ["a wok and a colander", "do you insure pets", "order AB12X", "Где мой заказ"]
)
def test_rare_words_and_codes_stay(text):
    assert SPELLER.mend(text) == text


@pytest.mark.parametrize("text", ["qwv zzkp lrrt", "????", "😀", "asdfghjkl", "aaaaaaa", "sdfsdf sdf", ""])
def test_gibberish(text):
    assert SPELLER.is_gibberish(text)


@pytest.mark.parametrize(
    "text",
    [
        "sms",
        "pasword",
        "Rückerstattung",
        "返金",
        "AB12345",
        "reembolso",
        "my x",
        "GDPR?",
        "cvv",
        "T&Cs",
        "Rechtsschutz",
    ],
)
def test_what_a_person_could_understand_is_not_gibberish(text):
    assert not SPELLER.is_gibberish(text)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(st.characters() | st.sampled_from("aeinrst '"), max_size=40))
def test_mending_twice_changes_nothing_more(text):
    mended = SPELLER.mend(tidy(text))
    assert SPELLER.mend(mended) == mended
