import pytest

from rejoinder.bot.settings import Settings
from rejoinder.scorers.documents.relevance import Relevance
from rejoinder.scorers.models import ModelError, exported_model

QUESTION = "How long is the warranty?"


@pytest.mark.parametrize("question", [QUESTION, "I have been wondering about this. " * 30 + QUESTION])
def test_the_span_is_exact_far_into_a_long_text(models, question):
    text = "😀 Crème brûlée\r\n" * 100 + "The warranty lasts 2 years. " + "The box is blue. " * 100
    span = models.reader.read(question, text)
    assert text[span.start : span.end] == "2 years"


def test_it_can_say_no_answer(models):
    assert models.reader.read(QUESTION, "The box is blue.").margin < 0
    assert models.reader.read(QUESTION, " ") is None


def test_the_skipped_opening_is_never_the_answer(models):
    assert models.reader.read(QUESTION, "Two-year warranty. Keep the receipt.", skip=19).start >= 19


def test_an_entailment_model_is_refused_as_selector():
    settings = Settings()
    with pytest.raises(ModelError, match="one score"):
        Relevance(exported_model("cross_encoder", "selector", settings.cross_encoder, settings.model_cache))
