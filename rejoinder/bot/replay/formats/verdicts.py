"""Reads yes/no questions with their evidence: Argus's tables and FEVER-symmetric's JSON Lines."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from rejoinder.bot.pairs.columns import chosen
from rejoinder.bot.pairs.labels import Column, class_name
from rejoinder.bot.pairs.table_file import read_columns
from rejoinder.bot.replay.formats.faults import reading
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.fields import spelling
from rejoinder.knowledge.importers.text import quoted

Answer = Literal["yes", "no"]

_ANSWERS: dict[str, Answer] = {"1": "yes", "true": "yes", "yes": "yes", "supports": "yes"}
_ANSWERS |= {"0": "no", "false": "no", "no": "no", "refutes": "no"}


@dataclass(frozen=True, slots=True)
class Case:
    question: str
    sentences: tuple[str, ...]
    verdict: Answer


def read_verdicts(path: Path) -> list[Case]:
    with reading(path):
        columns = read_columns(TextFile(path))
        is_fever = any(spelling(each.name) == "claim" for each in columns)
        return _claims(columns) if is_fever else _questions(columns)


def shuffled(cases: Sequence[Case]) -> list[Case]:
    """Each of two or more questions gets another's evidence, the same one each time."""
    order = random.Random(0).sample(range(len(cases)), len(cases))
    lender = dict(zip(order, order[1:] + order[:1], strict=True))
    return [replace(case, sentences=cases[lender[at]].sentences) for at, case in enumerate(cases)]


def _claims(columns: Sequence[Column]) -> list[Case]:
    """A claim comes twice, with evidence for it and against it, so rows are never joined."""
    claims = chosen(columns, "claim").read(str, "a claim")
    sentences = _first_of(columns, "evidence sentence", "evidence").read(str, "a sentence")
    verdicts = _first_of(columns, "gold label", "label").read(_answer, "SUPPORTS or REFUTES")
    return [
        Case(f"Is it true that {claim.rstrip(' .')}?", (sentence,), verdict)
        for claim, sentence, verdict in zip(claims, sentences, verdicts, strict=True)
    ]


def _questions(columns: Sequence[Column]) -> list[Case]:
    labels = chosen(columns, "label")
    questions, sentences = (chosen(columns, name).read(str, "a text") for name in ("htext", "mtext"))
    found: dict[str, tuple[list[str], Answer]] = {}
    for place, question, sentence, verdict in zip(
        labels.places, questions, sentences, labels.read(_answer, "a 0 or a 1"), strict=True
    ):
        evidence, earlier = found.setdefault(question, ([], verdict))
        if verdict != earlier:
            raise FileError(f"{place}: {quoted(question)} has both labels, but its rows must share one.")
        evidence.append(sentence)
    return [Case(question, tuple(evidence), verdict) for question, (evidence, verdict) in found.items()]


def _first_of(columns: Sequence[Column], rare: str, usual: str) -> Column:
    return chosen(columns, rare if any(spelling(each.name) == spelling(rare) for each in columns) else usual)


def _answer(cell: str) -> Answer | None:
    return _ANSWERS.get(class_name(cell))
