from dataclasses import replace
from itertools import product

import numpy as np

from rejoinder.bot.decision import Message
from rejoinder.bot.skills.faq.adaptation import adapt, measure_caution, temper
from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.entry_space import texts_to_embed
from rejoinder.scorers.odds import Correction

TOPICS = ["kettle", "visa", "tennis", "mortgage", "puppy", "violin", "tulip", "ferry"]
TOPICS += ["printer", "vaccine", "pizza", "museum", "helmet", "passport", "candle", "glacier"]
FRAMES = ["tell me about the {}", "{} information", "question about my {}", "{} help", "details of the {}"]
ENDINGS = ["", " for me", " today", " right now"]


def entries_of(groups):
    return [FaqEntry(str(number), tuple(texts), f"#{number}") for number, texts in enumerate(groups)]


def adaptation_of(models, groups, fit=adapt):
    entries = entries_of(groups)
    texts = texts_to_embed(entries)
    return fit(entries, dict(zip(texts, models.encoder.run(texts), strict=True)), None, models.calibrator)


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


def twins():
    return [[text] for topic in TOPICS[:8] for text in phrasings(topic, [""])[:3]]


def test_only_a_confusable_faq_that_cannot_adapt_gets_caution(models):
    assert adaptation_of(models, twins(), measure_caution) > 0.5
    assert adaptation_of(models, twins()[:14], measure_caution) == 0
    assert adaptation_of(models, [phrasings(topic)[:1] for topic in TOPICS], measure_caution) == 0
    blurred = [phrasings(topic, [ending]) for topic in TOPICS[:8] for ending in ENDINGS[:2]]
    assert adaptation_of(models, blurred, measure_caution) == 0


def test_caution_lowers_only_likely_answers_and_leaves_a_certainty():
    tempered = temper(entries_of(twins()), 1.0)(np.array([0.1, 0.5, 0.9, 1.0]))
    np.testing.assert_allclose(tempered, [0.1, 0.5, 0.75, 1.0])


def test_caution_fades_as_each_entry_is_taught(brain_with):
    def brain_taught(counts):
        entries = []
        for entry, count in zip(start, counts, strict=True):
            taught = tuple(f"wording {number} of entry {entry.id}" for number in range(count))
            entries.append(replace(entry, questions=entry.questions + taught, taught=taught))
        return brain_with(*entries)

    start = entries_of([*twins(), ["How do I reset my password?"]])
    question = [[Message("user", "how can I reset the password")]]
    brains = [brain_taught(counts) for counts in ([0] * 25, [50] + [0] * 24, [1] * 25, [2] * 25)]
    untaught, lopsided, halfway, settled = (each.snapshot.adaptation.slope for each in brains)
    assert untaught < lopsided < halfway < settled == 1
    assert brains[0].decide(question)[0].confidence < brains[1].decide(question)[0].confidence
