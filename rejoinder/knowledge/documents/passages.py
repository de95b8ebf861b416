"""Cuts a document into passages, along its headings, paragraphs and lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from rejoinder.knowledge.documents.blocks import Block, blocks
from rejoinder.knowledge.documents.prose import Sentence
from rejoinder.knowledge.documents.records import Document

# In characters.
_SHORT_PARAGRAPH = 200
_LONGEST_PASSAGE = 1100
_LONGEST_SECTION_SENT = 1200

_LEADS_IN = re.compile(r"[^.!?]$|\b(?:following|follows|these|below)\b", re.IGNORECASE)
_ATTACHED = ("ordered_list", "bullet_list", "table", "fence")


@dataclass(frozen=True, slots=True)
class Passage:
    headings: tuple[str, ...]  # The outermost first. The title is not among them.
    sentences: tuple[Sentence, ...]
    group: tuple[int, int]  # The stored paragraph or list that it is from, with its lead-in.
    whole: tuple[int, int]  # The stored text that it is best read in: its section, or its list of steps.
    section: tuple[int, int]
    has_steps: bool


def passages(document: Document) -> Iterator[Passage]:
    for headings, section in _sections(blocks(document.text)):
        is_brief = bool(headings) and section[-1].end - section[0].start <= _LONGEST_SECTION_SENT
        below_title = tuple(each for each in headings if each.casefold() != document.title.casefold())
        for group in _groups(section):
            whole = section if is_brief else group
            has_steps = any(block.kind in ("ordered_list", "fence") for block in whole)
            for sentences in _even_parts(list(_introduced(group))):
                yield Passage(
                    below_title, sentences, _extent(group), _extent(whole), _extent(section), has_steps
                )


def _extent(run: Sequence[Block]) -> tuple[int, int]:
    return run[0].start, run[-1].end


def _sections(found: Sequence[Block]) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    outline: list[Block] = []
    section: list[Block] = []
    for block in (*found, Block("heading", 0, 0, 1)):
        if not block.level:
            section.append(block)
            continue
        if section:
            yield tuple(each.sentences[0].text.rstrip("#=- ") for each in outline), section
        outline, section = [*(each for each in outline if each.level < block.level), block], []


def _groups(section: Sequence[Block]) -> list[list[Block]]:
    """A list, a table or code stays with the paragraph that leads into it, and short paragraphs together."""
    groups: list[list[Block]] = []
    for block, after in zip(section, [*section[1:], None], strict=True):
        leads_in = after is not None and after.kind in _ATTACHED
        is_short = bool(groups) and groups[-1][-1].end - groups[-1][0].start < _SHORT_PARAGRAPH
        if groups and (block.kind in _ATTACHED or (is_short and not leads_in)):
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _introduced(group: Sequence[Block]) -> Iterator[Sentence]:
    lead_in = ""
    for block in group:
        is_attached = block.kind in _ATTACHED
        for each in block.sentences:
            yield replace(each, lead_in=f"{lead_in} {each.lead_in}".strip()) if is_attached else each
        last = block.sentences[-1].text
        lead_in = last if _LEADS_IN.search(last) and not is_attached else ""


def _even_parts(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, ...]]:
    total = sum(len(each.text) for each in sentences)
    share = total / ceil(total / _LONGEST_PASSAGE)
    parts: dict[int, list[Sentence]] = {}
    before = 0
    for each in sentences:
        parts.setdefault(int((before + len(each.text) / 2) / share), []).append(each)
        before += len(each.text)
    return map(tuple, parts.values())
