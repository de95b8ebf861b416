import pytest

from rejoinder.scorers.grammar.lexicon import inflected, noun_likeness


def test_noun_likeness():
    assert {noun_likeness(word) for word in ("toaster", "Toasters", "zxqv", "K2")} == {1}
    assert {noun_likeness(word) for word in ("quickly", "the", "descale", "buy", "available")} == {0}
    assert 0 < noun_likeness("ship") < noun_likeness("order") < 1


@pytest.mark.parametrize(
    ("verb", "tag", "form"),
    [
        ("win", "VBD", "won"),
        ("descale", "VBZ", "descales"),
        ("re-send", "VBD", "re-sent"),
        ("zorp", "VBD", "zorped"),
    ],
)
def test_inflected(verb, tag, form):
    assert inflected(verb, tag) == form
