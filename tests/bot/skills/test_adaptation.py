from itertools import product

from rejoinder.bot.skills.faq.adaptation import adapt
from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.entry_space import texts_to_embed
from rejoinder.scorers.odds import Correction

TOPICS = ["kettle", "visa", "tennis", "mortgage", "puppy", "violin", "tulip", "ferry"]
TOPICS += ["printer", "vaccine", "pizza", "museum", "helmet", "passport", "candle", "glacier"]
FRAMES = ["tell me about the {}", "{} information", "question about my {}", "{} help", "details of the {}"]
ENDINGS = ["", " for me", " today", " right now"]


def adaptation_of(models, groups):
    entries = [FaqEntry(str(number), tuple(texts), "-") for number, texts in enumerate(groups)]
    texts = texts_to_embed(entries)
    return adapt(entries, dict(zip(texts, models.encoder.run(texts), strict=True)), None, models.calibrator)


def phrasings(topic, endings=ENDINGS):
    return [frame.format(topic) + ending for frame, ending in product(FRAMES, endings)]


def test_an_faq_whose_entries_blur_together_is_trusted_less(models):
    distinct = adaptation_of(models, map(phrasings, TOPICS))
    blurred = adaptation_of(
        models, [phrasings(topic, [ending]) for topic in TOPICS[:8] for ending in ENDINGS[:2]]
    )
    assert blurred.shift < distinct.shift - 0.3


def test_one_phrasing_each_leaves_the_shipped_calibrator_as_it_is(models):
    assert adaptation_of(models, [phrasings(topic)[:1] for topic in TOPICS]) == Correction()
