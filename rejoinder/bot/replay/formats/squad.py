"""Reads SQuAD 1.1 and 2.0: articles of paragraphs of questions, or a question to a line as hubs export it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rejoinder.bot.replay.formats.faults import reading, text_of
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.fields import truth
from rejoinder.knowledge.importers.json_file import json_values
from rejoinder.knowledge.importers.text import one_line, tidy


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: tuple[str, ...]  # Empty where its paragraph has none. Offsets are often wrong, and are not read.


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Article:
    id: str
    title: str
    paragraphs: tuple[Paragraph, ...]

    @property
    def document(self) -> Document:
        return Document(self.title, "\n\n".join(each.text for each in self.paragraphs), id=self.id)


def read_squad(path: Path) -> list[Article]:
    """Articles with one title are one article, and so are equal paragraphs within it."""
    found: dict[str, dict[str, list[Question]]] = defaultdict(lambda: defaultdict(list))
    with reading(path):
        for number, (place, record) in enumerate(_records(text_of(path)), 1):
            is_flat = "paragraphs" not in record
            parts = [(place, record)] if is_flat else list(_listed(place, record, "paragraphs", "paragraph"))
            for within, part in parts:
                text = _text(within, part, "context")
                asked = [(place, record)] if is_flat else _listed(within, part, "qas", "question")
                title = _title(record, parts[0][1]["context"], "" if is_flat else f"Article {number}")
                found[title][text] += [_question(*each) for each in asked]
        if not any(any(paragraphs.values()) for paragraphs in found.values()):
            raise FileError("it holds no questions.")
    return [
        Article(f"article-{number}", title, tuple(Paragraph(text, tuple(own[text])) for text in own))
        for number, (title, own) in enumerate(found.items(), 1)
    ]


def _records(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for place, value in json_values(text):
        if isinstance(value, dict) and "data" not in value:
            yield place, value
        else:
            yield from _listed("", value if isinstance(value, dict) else {"data": value}, "data", "article")


def _listed(place: str, record: dict[str, Any], key: str, noun: str) -> Iterator[tuple[str, dict[str, Any]]]:
    items = record.get(key)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise FileError(f'{place or "at the top"}: "{key}" must be a list with an object for each {noun}.')
    for number, item in enumerate(items, 1):
        yield f"{place}, {noun} {number}".removeprefix(", "), item


def _text(place: str, record: dict[str, Any], key: str) -> str:
    if not isinstance(value := record.get(key), str) or not tidy(value):
        raise FileError(f'{place}: "{key}" must be some text.')
    return tidy(value)


def _title(record: dict[str, Any], opening: str, otherwise: str) -> str:
    """An untitled paper opens with its title, on a line of its own."""
    first_line, more, _ = tidy(opening).partition("\n")
    title = str(record.get("title") or "").replace("_", " ")
    return one_line(title or (first_line if more else otherwise)) or "Untitled"


def _question(place: str, record: dict[str, Any]) -> Question:
    text, answers = one_line(_text(place, record, "question")), record.get("answers")
    if truth(str(record.get("is_impossible"))):
        return Question(text, ())
    if isinstance(answers, dict):
        answers = answers.get("text")
    if not isinstance(answers, list):
        raise FileError(f'{place}: "answers" must be a list, which is empty where there is no answer.')
    texts = [_text(place, each if isinstance(each, dict) else {"text": each}, "text") for each in answers]
    return Question(text, tuple(dict.fromkeys(texts)))
