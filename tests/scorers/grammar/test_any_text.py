from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.scorers.grammar.answers import answered
from rejoinder.scorers.grammar.lexicon import noun_likeness, word_set
from rejoinder.scorers.grammar.questions import asks_how_to, core
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.words import stem, words

CONTENT = word_set("kettle base ship Norway K2 hot covered filters descale 2015 café")
GLUE = word_set(
    """do does is was has can will don't not never I you it there my the a any in to of if or and that
    what who where why how many , ? " ' 's"""
)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def phrases(vocabulary, longest=8):
    return st.lists(st.sampled_from(sorted(vocabulary)), max_size=longest).map(" ".join)


texts = st.text(max_size=30) | phrases(CONTENT | GLUE)


def content_stems(text):
    return {stem(word) for word in words(text)} & {stem(word.lower()) for word in CONTENT}


@seeded
@given(st.sampled_from(["", "Does ", "Is it true that ", "Can you ", "What ", "Where is "]), texts, texts)
def test_no_text_raises(opening, text, answer):
    message = opening + text
    statement(message + "?")
    asks_how_to(message)
    answered(message, answer)
    assert core(message) or not message
    assert 0 <= noun_likeness(text) <= 1


@seeded
@given(
    st.sampled_from(["Does", "Did", "Is", "Has", "Can", "Is it true that"]),
    phrases(CONTENT | word_set("the my I you not in to of")),
)
def test_a_statement_loses_no_word(opening, text):
    if found := statement(f"{opening} {text}?"):
        assert content_stems(found.text) == content_stems(text)
        assert found.opposite != found.text
        assert content_stems(found.opposite or text) == content_stems(text)


@seeded
@given(
    st.sampled_from(["Who", "What did", "Where is", "Why does"]),
    phrases(CONTENT | {"the"}),
    phrases(CONTENT, 3),
)
def test_an_answered_question_loses_no_word(opening, text, answer):
    assert content_stems(answered(f"{opening} {text}?", answer)) == content_stems(f"{text} {answer}")


def test_a_very_long_word_is_kept_as_it_is():
    word = "de" * 5000
    assert statement(f"Can I buy {word}?").text == f"You can buy {word}."
    assert word in statement(f"Does it {word}?").text
