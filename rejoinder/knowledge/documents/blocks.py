"""Finds a document's headings, paragraphs, lists, tables and code, and the sentences in each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import sentencex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from rejoinder.knowledge.documents.prose import Prose, Sentence, joined, read, read_inline, visible

# In plain text, an indented paragraph is not code.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["code", "inline", "text_join"])
_FRONT_MATTER = re.compile(
    r"\ufeff?(---|\+\+\+)[ \t]*\r?\n\s*\w+\s*[:=].*?\n(?:\1|\.\.\.)[ \t]*\r?$", re.S | re.M
)
_LINE_END = re.compile(r"\r\n?|\n")
_HTML_HEADING = re.compile(r"\s*<h([1-6])\b", re.IGNORECASE)
_CELL = re.compile(r"(?:\\.|[^|\\\r\n])+|(?<=\|)(?=\|)")
_OPENS_A_LINE = re.compile(r"\s*(?:[A-Z\d•]|\*\*)")
_GOES_ON = re.compile(r"(?:,|\b(?:a|an|and|at|by|for|from|in|is|of|on|or|the|to|with))\s*$")
_OPEN_TEXT = ("paragraph_open", "heading_open")
_SHORT_LINE = 45
_LONGEST_NAME = 120
_MOST_LINES = 200
_LONGEST_SENTENCE = 700
_LONGEST_RUN = 20_000
_RUN_OF_WORDS = re.compile(rf".{{1,{_LONGEST_SENTENCE}}}(?:\s|$)|.{{{_LONGEST_SENTENCE}}}")


@dataclass(slots=True)
class Block:
    kind: str  # markdown-it's name: heading, paragraph, ordered_list, bullet_list, table, fence, ...
    start: int
    end: int
    level: int = 0  # Of a heading.
    sentences: list[Sentence] = field(default_factory=list)


def blocks(text: str) -> list[Block]:
    text = visible(text)
    front = _FRONT_MATTER.match(text)
    start = front.end() if front else int(text.startswith("\ufeff"))
    lines = [start, *(each.end() for each in _LINE_END.finditer(text, start)), len(text)]
    found: list[Block] = []
    header: list[Prose] = []
    parents: dict[int, str] = {}  # The items that a nested list is under.
    for before, token in pairwise([Token("", "", 0), *_PARSER.parse(text[start:])]):
        if not token.map:
            continue
        first, last = lines[token.map[0]], lines[token.map[1]]
        if token.level == 0:
            found.append(_block(token, first, last))
            parents = {}
        sentences = found[-1].sentences
        if token.type == "tr_open" and before.type == "thead_open":
            header = _cells(text, first, last)
        elif token.type == "tr_open":
            sentences += _row(header, _cells(text, first, last))
        elif token.type == "fence":
            code = lines[token.map[0] + 1]
            sentences += _bounded(Prose.of([(text[code:last].rstrip().removesuffix(token.markup), code)]))
        elif found[-1].level and token.type in ("inline", "html_block"):
            sentences += _bounded(read(text, first, last))[:1]
        elif before.type in _OPEN_TEXT or token.type == "html_block":
            own = list(_sentences(text, lines[token.map[0] : token.map[1] + 1]))
            parents = {level: each for level, each in parents.items() if level < token.level}
            sentences += (replace(each, lead_in=" ".join(parents.values())) for each in own)
            if own and token.level:
                parents[token.level] = f"{own[-1].quote[-_LONGEST_NAME:].rstrip('.:')}:"
    return [each for each in found if each.sentences]


def _block(token: Token, start: int, end: int) -> Block:
    if token.type == "heading_open":
        return Block("heading", start, end, int(token.tag[1]))
    if token.type == "html_block" and (heading := _HTML_HEADING.match(token.content)):
        return Block("heading", start, end, int(heading[1]))
    return Block(token.type.removesuffix("_open"), start, end)


def _cells(text: str, start: int, end: int) -> list[Prose]:
    line = text[start:end]
    start, end = start + len(line) - len(line.lstrip(" \t>")), start + len(line.rstrip())
    return [read_inline(text, *cell.span()) for cell in _CELL.finditer(text, start, end)]


def _row(header: Sequence[Prose], cells: Sequence[Prose]) -> list[Sentence]:
    """Models read "For the K2 model, the capacity is 1.7 l" far better than "Model: K2; Capacity: 1.7 l"."""
    named = [
        (name.text[:_LONGEST_NAME], cell) for name, cell in zip(header, cells, strict=False) if cell.text
    ]
    if len(named) < 2:
        return [each for _, cell in named for each in _bounded(cell)]
    (kind, subject), *others = named
    clauses = [
        [("For the ", None), *subject.parts(), (f" {kind.lower()}".rstrip(), None)],
        *([(f"the {name.lower()} is " if name else "", None), *cell.parts()] for name, cell in others),
    ]
    quote = "; ".join(f"{name}: {cell.text}".removeprefix(": ") for name, cell in named)
    parts = _bounded(joined(map(Prose.of, clauses), ", "))
    return [replace(parts[0], quote=quote)] if len(parts) == 1 else parts


def _sentences(text: str, lines: Sequence[int]) -> Iterator[Sentence]:
    for start, end in pairwise(_breaks(text, lines)):
        prose = read(text, start, end)
        while prose.text:
            # In runs, as cutting a sentence out takes time in proportion to the whole.
            found = sentencex.get_sentence_boundaries("en", prose.text[:_LONGEST_RUN])
            whole = found[:-1] if len(prose.text) > _LONGEST_RUN and found[1:] else found
            run = Prose.of(prose.parts(0, _LONGEST_RUN))
            for each in whole:
                yield from _bounded(run.trimmed(each["start_index"], each["end_index"]))
            prose = prose.trimmed(whole[-1]["end_index"] if whole else _LONGEST_RUN)


def _breaks(text: str, lines: Sequence[int]) -> list[int]:
    """A short line before a capital was ended on purpose, as in an address or a list of opening hours."""
    breaks, run = [lines[0]], 0
    for start, end in pairwise(lines[:-1]):
        run += 1
        is_short = end - start < _SHORT_LINE and not _GOES_ON.search(text, start, end)
        most = _MOST_LINES if "." in text[end - 3 : end] else 2 * _MOST_LINES  # Keeps the time linear.
        if (is_short and _OPENS_A_LINE.match(text, end)) or run > most:
            breaks.append(end)
            run = 0
    return [*breaks, lines[-1]]


def _bounded(sentence: Prose) -> list[Sentence]:
    runs = _RUN_OF_WORDS.finditer(sentence.text.replace("\n", " "))
    parts = [sentence.trimmed(*run.span()) for run in runs]
    return [Sentence(each, each.text) for each in parts if any(map(str.isalnum, each.text))]
