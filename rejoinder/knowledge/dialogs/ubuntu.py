"""Reads the Ubuntu Dialogue Corpus's files of contexts and replies, in versions 1 and 2."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from rejoinder.knowledge.dialogs.formats.grids import Grid, all_lines, first_lines, is_workbook, text_grid
from rejoinder.knowledge.dialogs.formats.json_lines import is_json
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Conversation
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.dialogs.records import Role
from rejoinder.knowledge.errors import DialogFileError, FileError
from rejoinder.knowledge.importers.fields import spelling, truth
from rejoinder.knowledge.importers.finding import naming
from rejoinder.knowledge.importers.separated import SEPARATORS, plain_lines
from rejoinder.knowledge.importers.table import Line

_END_OF_TURN = re.compile(r"__eot__|__eos__|(?<!\S)_eos_(?!\S)|</s>", re.IGNORECASE)
_END_OF_UTTERANCE = re.compile(r"__eou__|__dialog_end__", re.IGNORECASE)
_LABEL = re.compile(r"\s*[01]([.,]0+)?\s*")
_REPLIES = ("groundtruthutterance", "groundtruth", "utterance", "response")
_LABELS = ("label", "flag")
_BLOCK = 10  # Version 1 gives each test context a row for each of its candidates.
_ROLES: tuple[Role, Role] = ("user", "assistant")


@dataclass(frozen=True, slots=True)
class Ranking:
    """A conversation so far, a text to a turn, and replies to choose from. The right one is first."""

    context: tuple[str, ...]
    candidates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Example:
    """One row. Its texts still have their marks."""

    place: str
    context: str
    reply: str
    is_right: bool
    distractors: Sequence[str] = ()


def is_ranking_file(path: Path) -> bool:
    """Whether it is a test or validation file, with wrong replies beside each right one."""
    with naming(path, DialogFileError):
        first = list(islice(_examples_at(path), _BLOCK))
    return bool(first) and (bool(first[0].distractors) or _is_block(first))


def read_rankings(path: Path) -> Iterator[Ranking]:
    with naming(path, DialogFileError):
        examples = _examples_at(path)
        for example in examples:
            if example.distractors:
                candidates = [example.reply, *example.distractors]
            elif _is_block(block := [example, *islice(examples, _BLOCK - 1)]):
                candidates = [each.reply for each in sorted(block, key=lambda each: not each.is_right)]
            else:
                raise FileError(
                    f"{example.place}: a test needs distractor columns, or {_BLOCK} rows with one context "
                    "and one right reply."
                )
            if not (context := tuple(filter(None, _turns(example.context)))):
                raise FileError(f"{example.place}: the context is empty.")
            yield Ranking(context, tuple(map(_unmarked, candidates)))


def conversations_in(examples: Iterable[Example], log: ReadingLog) -> Iterator[Conversation]:
    """Turns alternate from the customer's, so the last may be either side's."""
    for example in examples:
        if example.distractors:
            log.note("the right reply of a test file is imported, so do not measure on that file")
        if example.is_right:
            turns = [*_turns(example.context), _unmarked(example.reply)]
            yield Conversation(example.place, "", list(zip(cycle(_ROLES), turns)))
        else:
            log.skip(example.place, "a wrong reply (label 0)")


def is_corpus_header(cells: Sequence[str]) -> bool:
    names = set(map(spelling, cells))
    is_judged = not names.isdisjoint(_LABELS) or any(name.startswith("distractor") for name in names)
    return "context" in names and not names.isdisjoint(_REPLIES) and is_judged


def examples_under(grid: Grid) -> Iterator[Example]:
    names = [spelling(cell) for cell in grid.header]
    context, reply = names.index("context"), next(names.index(name) for name in _REPLIES if name in names)
    label = next((names.index(name) for name in _LABELS if name in names), None)
    distractors = [index for index, name in enumerate(names) if name.startswith("distractor")]
    width = max(index for index, name in enumerate(names) if name) + 1
    for line in grid.body:
        cells = line.cells
        if len(cells) < width or any(map(str.strip, cells[width:])):
            raise FileError(f"{line.place}: it has {len(cells)} cells, but the file has {width} columns.")
        is_right = label is None or _is_right(line.place, cells[label])
        yield Example(line.place, cells[context], cells[reply], is_right, [cells[i] for i in distractors])


def headerless_examples(file: TextFile, log: ReadingLog) -> Iterator[Example] | None:
    """Version 1: context, reply and flag; or, with tabs, the flag, each turn and the reply."""
    for separator in SEPARATORS:
        if _mostly(_LABEL.fullmatch("".join(line.cells[2:])) for line in first_lines(file, separator)):
            return examples_under(Grid(("context", "response", "flag"), all_lines(file, separator, log)))
    if _mostly(len(line.cells) > 2 and _LABEL.fullmatch(line.cells[0]) for line in plain_lines(file.head)):
        return map(_label_first, plain_lines(file.lines(log.advance)))
    return None


def _mostly(checks: Iterable[object]) -> bool:
    """One bad row must not hide the format, so that the error can name the row."""
    passed = list(map(bool, checks))
    return 2 * sum(passed) > len(passed)


def _label_first(line: Line) -> Example:
    if len(line.cells) < 3:
        raise FileError(f"{line.place}: it needs a label, a context and a reply, with tabs between them.")
    label, *turns, reply = line.cells
    return Example(line.place, " __eot__ ".join(turns), reply, _is_right(line.place, label))


def _examples_at(path: Path) -> Iterator[Example]:
    if path.is_dir() or is_workbook(path) or is_json(file := TextFile(path)):
        return iter(())
    if grid := text_grid(file, is_corpus_header, ReadingLog()):
        return examples_under(grid)
    return headerless_examples(file, ReadingLog()) or iter(())


def _is_right(place: str, label: str) -> bool:
    if not label.strip() or (is_right := truth(label)) is None:
        raise FileError(f"{place}: the label must be 1 or 0.")
    return is_right


def _is_block(examples: Sequence[Example]) -> bool:
    contexts, right = {each.context for each in examples}, sum(each.is_right for each in examples)
    return (len(examples), len(contexts), right) == (_BLOCK, 1, 1)


def _turns(context: str) -> list[str]:
    """An empty turn keeps its place, so that the sides still alternate."""
    turns = _END_OF_TURN.split(context)
    return [_unmarked(turn) for turn in (turns if turns[-1].strip() else turns[:-1])]


def _unmarked(turn: str) -> str:
    utterances = _END_OF_UTTERANCE.split(_END_OF_TURN.sub("__eou__", turn))
    return "\n".join(filter(None, map(str.strip, utterances)))
