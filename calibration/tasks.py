"""The FAQs and labelled questions that the calibrator learns from.

Operators' FAQs come in every size, with and without phrasings, so each set is also cut into smaller ones.
Questions about an entry that was cut become out of scope: they are the near misses. No test file is read.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rejoinder.bot.replay.traffic import Labelled, read_traffic
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.records import FaqEntry

SETS = Path(__file__).parent / "sets"
PUBLIC_FAMILIES = ("banking77", "clinc150")
_NO_ANSWER = "-"

# Entries kept, and the numbers of phrasings that an entry may keep.
_PUBLIC_CUTS = [
    (8, [1, 2]),
    (25, [1]),
    (50, [1]),
    (20, [2, 3, 5]),
    (45, [3, 5]),
    (20, [8, 15, 25]),
    (55, [8, 10]),
    (30, [30, 50]),
    (60, [40, 90]),
    (65, [60, 200]),
    (77, [200]),
    (120, [200]),
]
_QUESTIONS_PER_CUT = 220
_OUT_OF_SCOPE_SHARE = 0.3


@dataclass(frozen=True)
class Task:
    family: str
    name: str
    entries: list[FaqEntry]
    traffic: list[Labelled]
    weight: float = 1.0


def model_labelled_tasks() -> Iterator[Task]:
    for folder in sorted(SETS.iterdir()):
        rng = random.Random(folder.name)
        entries = list(read_faq(folder / "faq.csv").entries)
        traffic = read_traffic(folder / "traffic.jsonl")
        yield Task(folder.name, folder.name, entries, traffic)
        bare = [replace(entry, answer=_NO_ANSWER) for entry in entries]
        yield Task(folder.name, f"{folder.name}/no answers", bare, traffic, 0.3)
        if any(len(entry.questions) > 2 for entry in entries):
            titles = [replace(entry, questions=entry.questions[:1]) for entry in entries]
            yield Task(folder.name, f"{folder.name}/titles", titles, traffic, 0.3)
        for size in (1, 1, 1, 2, 2, 3, 5, 12):
            kept = rng.sample(entries, size)
            asked = _traffic_for(kept, traffic, rng, 0.6, _QUESTIONS_PER_CUT)
            yield Task(folder.name, f"{folder.name}/{size} entries", kept, asked, 0.4)


def public_tasks(data: Path) -> Iterator[Task]:
    """Their answers are placeholders that hold the label, so they are blanked."""
    clinc_valid = read_traffic(data / "clinc150" / "valid.jsonl")
    off_topic = [each for each in clinc_valid if each.expected is None]
    for family in PUBLIC_FAMILIES:
        rng = random.Random(family)
        everything = [
            replace(
                entry, questions=tuple(rng.sample(entry.questions, len(entry.questions))), answer=_NO_ANSWER
            )
            for entry in read_faq(data / family / "faq.csv").entries
        ]
        held_out = [Labelled(text, entry.id) for entry in everything for text in entry.questions[:10]]
        for size, choices in _PUBLIC_CUTS:
            kept = [
                replace(entry, questions=entry.questions[10 : 10 + rng.choice(choices)])
                for entry in rng.sample(everything, min(size, len(everything) - 7))
            ]
            most = _QUESTIONS_PER_CUT * (3 if size > 60 else 1)
            asked = _traffic_for(kept, held_out + off_topic, rng, _OUT_OF_SCOPE_SHARE, most)
            yield Task(family, f"{family}/{size} entries of {choices[-1]}", kept, asked, 0.7)


def _traffic_for(
    entries: Sequence[FaqEntry],
    traffic: Sequence[Labelled],
    rng: random.Random,
    out_of_scope_share: float,
    most: int,
) -> list[Labelled]:
    ids = {entry.id for entry in entries}
    inside = [each for each in traffic if each.expected in ids]
    inside = rng.sample(inside, min(len(inside), round(most * (1 - out_of_scope_share))))
    outside = [Labelled(each.text, None) for each in traffic if each.expected not in ids]
    wanted = round(len(inside) * out_of_scope_share / (1 - out_of_scope_share))
    return inside + rng.sample(outside, min(len(outside), wanted))
