"""The labelled questions that the calibrators learn from."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from rejoinder.bot.replay.formats.squad import read_squad
from rejoinder.knowledge.documents.records import Document

_HERE = Path(__file__).parent
_SQUAD_QUESTIONS = 1800
_OPENING = 80  # Characters that tell a paragraph.


@dataclass(frozen=True)
class Questions:
    """Each question has its right answers, or its verdict. It has none where the documents are silent."""

    name: str
    documents: Sequence[Document]
    asked: Sequence[tuple[str, Sequence[str]]]
    verdicts: Sequence[tuple[str, str | None]] = ()


def libraries() -> Iterator[Questions]:
    for path in sorted(_HERE.glob("libraries/*.yaml")):
        library = _load(path)
        documents = [Document(**each) for each in library["documents"]]
        documents += [Document(**each, kind="news") for each in library["news"]]
        asked = [(each["q"], each["answers"]) for each in library["questions"]]
        yield Questions(
            path.stem, documents, asked, [(each["q"], each["verdict"]) for each in library["verdicts"]]
        )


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
    for fold in range(4):
        documents, asked = [], []
        for article in articles[fold::4]:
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
        yield Questions(f"squad-{fold}", documents, chance.sample(asked, _SQUAD_QUESTIONS // 4))


def _load(path: Path) -> Any:
    return YAML(typ="safe").load(path)
