"""Reads dialogs and Ubuntu test files as questions: a conversation so far, and the reply to it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rejoinder.bot.pairs.columns import names_both_texts
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.formats.grids import first_lines, is_workbook
from rejoinder.knowledge.dialogs.formats.json_lines import is_json
from rejoinder.knowledge.dialogs.formats.message_table import is_message_header
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.dialogs.formats.ubuntu_logs import is_log
from rejoinder.knowledge.dialogs.ubuntu import is_corpus_header, is_ranking_file, read_rankings
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.json_file import json_values
from rejoinder.knowledge.importers.separated import SEPARATORS
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.pairs.tasks import Pair, Question, RankingTask

_TURNS = 6  # Of context. Every turn of a long conversation would otherwise carry all of it.
_CORPUS_MARK = re.compile(r"__(?:eou|eot|eos)__", re.IGNORECASE)
_LIST_OF_OBJECTS = re.compile(r'(?<!\\)"\s*:\s*\[\s*\{')


def holds_conversations(path: Path) -> bool:
    if path.is_dir() or is_workbook(path):
        return True
    file = TextFile(path)
    if is_json(file):
        keys, is_nested = _first_keys(file), bool(_LIST_OF_OBJECTS.search("".join(file.head)))
        return not names_both_texts(keys) and (is_nested or is_message_header(keys))
    if is_log(file) or _CORPUS_MARK.search("".join(file.head)):
        return True
    rows = [line.cells for separator in SEPARATORS for line in first_lines(file, separator)]
    return any(
        is_message_header(cells) or (is_corpus_header(cells) and is_ranking_file(path)) for cells in rows
    )


def read_conversations(path: Path) -> RankingTask:
    if not is_ranking_file(path):
        pairs = list(_replies(path))
        return RankingTask.of(pairs, [True] * len(pairs))
    questions = []
    for ranking in read_rankings(path):
        right, *wrong = map(prepared, ranking.candidates)
        questions.append(Question(_context(list(map(prepared, ranking.context))), (right,), tuple(wrong)))
    return RankingTask(tuple(questions))


def _replies(path: Path) -> Iterator[Pair]:
    for dialog in read_dialogs(path):
        texts = [prepared(turn.text) for turn in dialog.turns]
        for index, turn in enumerate(dialog.turns):
            if index and turn.role == "assistant":
                yield _context(texts[max(index - _TURNS, 0) : index]), texts[index]


def _context(turns: Sequence[str]) -> str:
    """Newest first, so that a scorer which cuts a text short drops the oldest turns."""
    return "\n".join(reversed(turns[-_TURNS:]))


def _first_keys(file: TextFile) -> list[str]:
    with suppress(FileError):  # The reader of pairs will name the fault.
        for _, value in json_values("".join(file.head).lstrip().removeprefix("[")):
            return list(value) if isinstance(value, dict) else []
    return []
