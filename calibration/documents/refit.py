"""Rewrites the shipped weights of the document skills, and cross-validates them.

Run as `python -m calibration.documents.refit DATA`.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from calibration.documents import options, reading, sets, verdicts
from rejoinder.bot.budget.calibration import default_threshold
from rejoinder.bot.models import Models
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.settings import Settings
from rejoinder.bot.skills.documents.evidence import weigh
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.reading import ReadingSkill
from rejoinder.bot.skills.skill import Question
from rejoinder.progress import shown
from rejoinder.scorers.documents.weights import SHIPPED, DocumentWeights
from rejoinder.scorers.network import Network
from rejoinder.scorers.spelling import Speller

Outcome = tuple[str, bool, bool, float]
"""The kind of question, whether it has an answer, whether the best candidate is right, and its confidence."""


class Lessons:
    """What the models make of every labelled question."""

    def __init__(self, data: Path) -> None:
        self.models = models = Models(Settings())
        for model, name in (
            (models.encoder, "run"),
            (models.selector, "score"),
            (models.reader, "read"),
            (models.judge, "judge"),
        ):
            setattr(model, name, _remembering(getattr(model, name)))
        self.libraries: list[tuple[sets.Questions, Library]] = []
        self.findings: list[reading.Example] = []
        self.verdicts: list[verdicts.Example] = []
        for source in shown(
            [
                *sets.libraries(),
                *sets.squad(data / "reading"),
                *sets.elsewhere(data),
                *sets.claims(data / "evidence"),
            ],
            "Reading",
        ):
            library = Library.in_memory(source.documents, models.encoder)
            self.libraries += [(source, library)] * bool(source.asked)
            self.findings += reading.examples(source, library, models)
            self.verdicts += verdicts.examples(source, library, models)
        self._options = options.networks(models)

    def networks(self, without: int | None = None) -> dict[str, Network]:
        return (
            reading.networks([each for each in self.findings if each.source.fold != without])
            | verdicts.networks([each for each in self.verdicts if each.source.fold != without])
            | self._options
        )

    def outcomes(self, fold: int) -> Iterator[Outcome]:
        self.models.document_weights = weights = DocumentWeights(**self.networks(without=fold))
        for source, library in (each for each in self.libraries if each[0].fold == fold):
            skill = ReadingSkill(library, self.models, Speller(library.index.vocabulary))
            proposed = skill.propose([Question(text, text, ()) for text, _ in source.asked])
            for (_, answers), found in zip(source.asked, proposed, strict=True):
                right = bool(found) and reading.serves(found[0], answers, source)
                yield f"reading, {source.name}", bool(answers), right, found[0].confidence if found else 0
        for each in (each for each in self.verdicts if each.source.fold == fold):
            weighed = each.heard and weigh(each.heard, weights)
            right = bool(weighed) and each.verdict == ("yes", "no")[weighed.side]
            yield (
                f"evidence, {each.source.name}",
                bool(each.verdict),
                right,
                weighed.confidence if weighed else 0,
            )


def report(outcomes: Sequence[Outcome]) -> None:
    by_kind = defaultdict(list)
    for kind, *outcome in outcomes:
        by_kind[kind].append(outcome)
    for kind, rows in sorted(by_kind.items()):
        answerable, right, confidence = np.array(rows).T
        sent = confidence >= default_threshold(Settings().max_error)
        counts = {
            "accuracy": (right.sum(), answerable.sum()),
            "wrong": ((sent > right).sum(), sent.sum()),
            "coverage": (right @ sent, answerable.sum()),
        }
        figures = (f"{name} {Share.counted(int(count), int(of))}" for name, (count, of) in counts.items())
        print(f"{kind} ({len(rows)}): {', '.join(figures)}")


def _remembering(compute: Callable[..., Any]) -> Callable[..., Any]:
    """Each fold asks the models the same things."""
    results: dict[str, Any] = {}

    def remembered(*arguments: Any) -> Any:
        if (key := repr(arguments)) not in results:
            results[key] = compute(*arguments)
        return results[key]

    return remembered


def refit(lessons: Lessons) -> None:
    SHIPPED.write_text(json.dumps({name: each.weights for name, each in lessons.networks().items()}))
    report([outcome for fold in range(sets.FOLDS) for outcome in lessons.outcomes(fold)])


if __name__ == "__main__":
    refit(Lessons(Path(sys.argv[1])))
