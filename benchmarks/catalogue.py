"""A synthetic FAQ of any size, one phrasing for each entry, for timing only."""

import random
from itertools import islice, product
from pathlib import Path

from benchmarks.sets import FaqSet
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.knowledge.export import export_faq
from rejoinder.knowledge.records import FaqEntry

_GOODS = ("kettle", "toaster", "blender", "oven", "fridge", "mixer", "grill", "juicer", "freezer", "steamer")
_TOPICS = (
    ("How do I clean the {}?", "best way to wash my {}", "Unplug the {}, then wipe it with a damp cloth."),
    ("How long is the warranty on the {}?", "{} guarantee period", "The {} is covered for two years."),
    ("Where is the manual for the {}?", "I need {} instructions", "The {} manual is on its product page."),
    ("How much power does the {} use?", "wattage of the {}?", "The label under the {} gives its wattage."),
    ("Can I buy spare parts for the {}?", "replacement parts for my {}", "We stock parts for the {} online."),
)


def catalogue(size: int, scratch: Path) -> FaqSet:
    entries, questions = [], []
    for number, (model, good, topic) in enumerate(islice(product(range(100, 999), _GOODS, _TOPICS), size)):
        title, rewording, answer = (text.format(f"X{model} {good}") for text in topic)
        entries.append(FaqEntry(str(number), (title,), answer))
        questions.append(Labelled(rewording, str(number)))
    export_faq(entries, scratch / f"catalogue-{size}.jsonl")
    sample = random.Random(0).sample(questions, min(size, 600))
    return FaqSet(f"{size:,} synthetic entries", scratch / f"catalogue-{size}.jsonl", sample)
