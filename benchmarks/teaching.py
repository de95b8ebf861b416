"""How coverage grows on banking77 as staff teach the bot, with the gold label standing in for them.

python -m benchmarks.teaching DATA [--split valid] [--plot teaching.svg]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.sets import prepare
from benchmarks.tables import print_table
from benchmarks.teaching_plot import plot
from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Message
from rejoinder.bot.models import Models
from rejoinder.bot.replay.metrics import Metrics, measure
from rejoinder.bot.replay.outcomes import replay
from rejoinder.bot.replay.traffic import Labelled
from rejoinder.bot.settings import Settings
from rejoinder.bot.teaching.scrubbing import lesson_from
from rejoinder.knowledge.database import open_database
from rejoinder.knowledge.editing import FaqEditor
from rejoinder.knowledge.errors import EditError
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.records import FaqFile
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.words import wording

CHECKPOINTS = (0, 50, 100, 200, 300, 400, 500)
BATCH = 10  # Staff lag: handoffs are taught this many at a time.
SAMPLE = 600  # The size of the valid split, and of the test sample between the first and last checkpoints.


@dataclass
class Loop:
    brain: Brain
    editor: FaqEditor
    titles: dict[str, str]
    stream: Iterator[Labelled]
    asked: int = 0
    taught: int = 0

    def teach_until(self, handoffs: int) -> None:
        while self.taught < handoffs:
            for each in [next(filter(self._is_handed_off, self.stream)) for _ in range(BATCH)]:
                with suppress(EditError):  # A wording that is taken still costs a handoff.
                    self.editor.add_phrasing("staff", each.expected, lesson_from(each.text, "").question.text)
            self.taught += BATCH
            self.brain.refresh()

    def _is_handed_off(self, question: Labelled) -> bool:
        """A wrong answer teaches nothing, and nor does "did you mean" with the right entry in it."""
        self.asked += 1
        [decision] = self.brain.decide([[Message("user", question.text)]])
        missed = decision.action == "clarify" and self.titles[question.expected] not in decision.choices
        return missed or decision.action == "handoff"


def simulate(data: Path, split: str, seed: int, scratch: Path) -> list[tuple[int, int, Metrics]]:
    """For each checkpoint: the handoffs taught, the questions asked, and the measures."""
    rng, faq_set = random.Random(seed), prepare(data, "banking77", scratch)
    whole = read_faq(faq_set.faq).entries
    titles = {entry.id: rng.choice(entry.questions) for entry in whole}
    stream = [Labelled(text, each.id) for each in whole for text in each.questions if text != titles[each.id]]
    rng.shuffle(stream)
    test = stream[-SAMPLE:] if split == "valid" else faq_set.test
    sample = rng.sample(test, SAMPLE)

    settings = Settings(data=scratch / "data", calibrator=faq_set.calibrator)
    engine, models = open_database(settings.data), Models(settings)
    start = tuple(replace(entry, questions=(titles[entry.id],)) for entry in whole)
    FaqStore(engine).replace_sources([FaqFile("banking77", start)])
    for encoder in (models.encoder, models.careful_encoder):
        encoder.run = _remembering(encoder.run)
    loop = Loop(Brain(settings, engine, models), FaqEditor(engine, wording), titles, iter(stream[:-SAMPLE]))
    loop.brain.refresh()
    results = []
    for handoffs in CHECKPOINTS:
        loop.teach_until(handoffs)
        questions = test if handoffs in (CHECKPOINTS[0], CHECKPOINTS[-1]) else sample
        results.append((handoffs, loop.asked, measure(replay(loop.brain, questions)[0])))
    return results


def _remembering(run: Callable[..., Floats]) -> Callable[..., Floats]:
    """Each checkpoint asks the same questions, and a text's vector depends on nothing but the text."""
    known: dict[str, Floats] = {}

    def remembered(texts: Sequence[str], *_: object) -> Floats:
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, run(new), strict=True))
        return np.array([known[text] for text in texts])

    return remembered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder that holds banking77/")
    parser.add_argument("--split", choices=["test", "valid"], default="test")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("teaching.svg"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        results = simulate(options.data, options.split, options.seed, Path(scratch))
    print_table(
        f"Teaching on banking77, {options.split} split, {BATCH} handoffs at a time",
        ["Handoffs taught", "Questions streamed", "Measured on", "Coverage", "Wrong"],
        [(taught, asked, each.questions, each.coverage, each.wrong) for taught, asked, each in results],
    )
    options.plot.write_text(plot({taught: each for taught, _, each in results}, Settings().max_error))
    growth = results[-1][2].coverage.value / results[0][2].coverage.value
    print(f"Coverage grew {growth:.2f} times. The run took {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
