"""Reads MCTest: a story to a line with its questions, and the right letters in the .ans file beside it."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from rejoinder.bot.replay.formats.faults import reading, text_of
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.separated import plain_lines, quoted_lines, quotes_are_text
from rejoinder.knowledge.importers.table import Line
from rejoinder.knowledge.importers.text import one_line, tidy

_LETTERS = "ABCD"
_BEFORE_QUESTIONS = 3  # An id, properties and the story.
_CELLS = 1 + len(_LETTERS)
_QUESTION = re.compile(r"(one|multiple) ?: ?(.+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Choice:
    question: str
    options: tuple[str, ...]
    right: int
    needs_multiple: bool  # Its author says that the answer takes more than one sentence of the story.


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    text: str
    choices: tuple[Choice, ...]
    are_statements: bool = False  # Each option is the question and an answer, made into one sentence.


def read_mctest(path: Path) -> list[Story]:
    with reading(path):
        lines = _lines(text_of(path))
        if not (key := answers_file(path)).is_file():
            raise FileError(f"its answers are missing. Put them beside it, as {key.name}.")
    with reading(key):
        rights = _rights(text_of(key))
        if len(rights) != len(lines):
            raise FileError(f"it has {len(rights):,} rows, but {path.name} has {len(lines):,} stories.")
    with reading(path):
        stories = [_story(line, each) for line, each in zip(lines, rights, strict=True)]
    are_statements = fmean(_echo(choice) for story in stories for choice in story.choices) > 0.3
    return [replace(story, are_statements=are_statements) for story in stories]


def answers_file(path: Path) -> Path:
    return path.with_name(f"{path.stem.removesuffix('.statements')}.ans")


def _lines(text: str) -> list[Line]:
    """The published files have bare quotes, and a spreadsheet that saves one again quotes its cells."""
    plain = list(plain_lines(text.split("\n")))
    if not plain:
        raise FileError("it holds no stories.")
    if not any(quotes_are_text([line], len(line.cells)) for line in plain):
        return list(quoted_lines(io.StringIO(text), "\t"))
    return plain


def _rights(text: str) -> list[list[int]]:
    rows = []
    for number, line in enumerate(text.upper().split("\n"), 1):
        letters = re.findall(r"\w", line)
        if not set(letters) <= set(_LETTERS):
            raise FileError(f"row {number}: each answer must be A, B, C or D.")
        rows.append([_LETTERS.index(letter) for letter in letters])
    return list(filter(None, rows))


def _story(line: Line, rights: Sequence[int]) -> Story:
    cells, width = list(map(one_line, line.cells)), _BEFORE_QUESTIONS + _CELLS * len(rights)
    if len(cells) < width or any(cells[width:]):
        raise FileError(
            f"{line.place}: it has {len(cells)} cells, but needs {width}: an id, properties, the story, "
            f"and a question with four options for each of its {len(rights)} answers."
        )
    choices = []
    for at, right in zip(range(_BEFORE_QUESTIONS, width, _CELLS), rights, strict=True):
        if not (match := _QUESTION.fullmatch(cells[at])):
            raise FileError(f'{line.place}: cell {at + 1} must be "one:" or "multiple:", and a question.')
        choices.append(Choice(match[2], tuple(cells[at + 1 : at + _CELLS]), right, match[1].lower() != "one"))
    text = tidy(line.cells[2].replace(r"\newline", "\n").replace(r"\tab", "\t"))
    if not text:
        raise FileError(f"{line.place}: the story, in cell 3, is empty.")
    return Story(cells[0], text, tuple(choices))


def _echo(choice: Choice) -> float:
    """The share of the question's words that every option repeats."""
    asked, *options = (set(re.findall(r"\w+", each.lower())) for each in (choice.question, *choice.options))
    return len(asked.intersection(*options)) / max(len(asked), 1)
