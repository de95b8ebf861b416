"""The labelled questions that the calibrators learn from."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from rejoinder.bot.replay.formats.squad import read_squad
from rejoinder.bot.replay.formats.verdicts import read_verdicts, shuffled
from rejoinder.bot.replay.traffic import read_traffic
from rejoinder.bot.skills.documents.scholar import as_news
from rejoinder.knowledge.documents.records import Document
from rejoinder.scorers.documents.mentions import stems, terms
from rejoinder.scorers.words import stem

FOLDS = 4
_WRITTEN = "libraries"
_RUN = 16  # Neighbouring claims are variants of each other, and must share a fold.
_AFTER_DETERMINER = re.compile(r"\b(?:my|the|an?|your) ([A-Za-z]{3,})\b(?! [A-Z\d])")
_THINGS = (
    "printer oven scooter laptop mattress drone boiler watch tent piano caravan"
    " licence voucher gym hotel sofa iron"
)
_STRANGERS = 200
_HERE = Path(__file__).parent
_SQUAD_QUESTIONS = 1800
_OPENING = 80  # Characters that tell a paragraph.


@dataclass(frozen=True)
class Questions:
    """Each question has its right answers, or its verdict. It has none where the documents are silent."""

    name: str
    fold: int
    documents: Sequence[Document]
    asked: Sequence[tuple[str, Sequence[str]]]
    verdicts: Sequence[tuple[str, str | None]] = ()

    @property
    def is_written(self) -> bool:
        return self.name == _WRITTEN


def libraries() -> Iterator[Questions]:
    for number, path in enumerate(sorted(_HERE.glob("libraries/*.yaml"))):
        library = _load(path)
        documents = [Document(**each) for each in library["documents"]]
        documents += [Document(**each, kind="news") for each in library["news"]]
        asked = [(each["q"], each["answers"]) for each in library["questions"]]
        asked += _about_something_else(asked, documents, random.Random(number))
        yield Questions(
            _WRITTEN,
            number % FOLDS,
            documents,
            asked,
            [(each["q"], each["verdict"]) for each in library["verdicts"]],
        )


def _about_something_else(
    asked: Sequence[tuple[str, Sequence[str]]], documents: Sequence[Document], chance: random.Random
) -> list[tuple[str, Sequence[str]]]:
    """Answerable questions, with a thing that a title names swapped for one that the library never does."""
    titled = {each.stem for document in documents for each in terms(document.title) if each.as_noun > 0.6}
    known = stems(" ".join(each.text for each in documents))
    others = [each for each in _THINGS.split() if stem(each) not in known]
    swapped = []
    for text, answers in asked:
        thing = next(
            (each for each in _AFTER_DETERMINER.finditer(text) if stem(each[1].lower()) in titled), None
        )
        if answers and thing:
            swapped.append((text[: thing.start(1)] + chance.choice(others) + text[thing.end(1) :], ()))
    return swapped


def stories() -> list[dict[str, Any]]:
    return _load(_HERE / "stories.yaml")


def squad(reading: Path) -> Iterator[Questions]:
    """No paragraph of xquad is asked about. A fifth of the paragraphs are left out of the library."""
    reported = {
        paragraph.text[:_OPENING]
        for article in read_squad(reading / "xquad" / "xquad.en.json")
        for paragraph in article.paragraphs
    }
    articles = read_squad(reading / "squad2" / "dev-v2.0-half.json")
    chance = random.Random(0)
    for fold in range(FOLDS):
        documents, asked = [], []
        for article in articles[fold::FOLDS]:
            paragraphs = [each for each in article.paragraphs if each.text[:_OPENING] not in reported]
            kept = [each for each in paragraphs if chance.random() > 0.2]
            documents.append(Document(article.title, "\n\n".join(each.text for each in kept)))
            # The impossible ones were written to fool a reader, so half as many of them is plenty.
            asked += [
                (question.text, question.answers if paragraph in kept else ())
                for paragraph in paragraphs
                for question in paragraph.questions
                if question.answers or (paragraph in kept and chance.random() < 0.3)
            ]
        yield Questions("squad", fold, documents, chance.sample(asked, _SQUAD_QUESTIONS // FOLDS))


def elsewhere(data: Path) -> Iterator[Questions]:
    """Other organisations' customers, before an encyclopedia or old news: what the FAQ passes on."""
    paths = sorted(_HERE.parent.glob("sets/*/traffic.jsonl"))
    texts = [each.text for path in paths for each in read_traffic(path)]
    news = [
        text
        for case in read_verdicts(data / "evidence" / "argus" / "argus_train.csv")
        for text in case.sentences
    ]
    chance = random.Random(0)
    for source in squad(data / "reading"):
        documents = [*source.documents[:2], *as_news(chance.sample(news, _STRANGERS))]
        yield Questions(
            "elsewhere", source.fold, documents, [(text, ()) for text in chance.sample(texts, _STRANGERS)]
        )


def claims(evidence: Path) -> Iterator[Questions]:
    """Each brings its own sentences. With another question's, it has no verdict."""
    argus = [
        case for part in ("train", "val") for case in read_verdicts(evidence / "argus" / f"argus_{part}.csv")
    ]
    fever = read_verdicts(evidence / "fever-symmetric" / "fever_symmetric_dev.jsonl")
    for name, cases in ("argus", argus), ("fever", fever), ("shuffled", shuffled(argus)):
        for number, case in list(enumerate(cases))[:: 6 if name == "shuffled" else 1]:
            verdict = None if name == "shuffled" else case.verdict
            yield Questions(
                name, number // _RUN % FOLDS, as_news(case.sentences), (), [(case.question, verdict)]
            )


def _load(path: Path) -> Any:
    return YAML(typ="safe").load(path)
