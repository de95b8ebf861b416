"""Splits Markdown into a tree of headings, each with the lines under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from rejoinder.knowledge.importers.html_text import html_to_text

MINOR_LEVEL = 7  # A bold line, a "Q:" line or a <summary>: below every true heading.

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n[\w-]+:.*?\n---[ \t]*\n", re.DOTALL)
_HTML_HEADING = re.compile(r"<(h[1-6]|summary)\b[^<>]*>(.{0,4000}?)</\1>", re.IGNORECASE | re.DOTALL)
_BOLD_LINE = re.compile(r"(?:\d+[.)] )?(\*\*|__)((?:(?!\1).)+)\1(\??)(.*)")
_QUESTION_LABEL = re.compile(r"(?:Q|Question) ?\d* ?[:.)]\s+", re.IGNORECASE)
_HEADING_WITHOUT_SPACE = re.compile(r"(#{2,6})(\w.*\?)\s*")


@dataclass(slots=True)
class Heading:
    level: int
    title: str
    asks: bool
    start: int  # Its first line.
    body: int  # The first line after it.
    lead: str = ""  # Text that follows on its last line.
    text_end: int = 0  # Where the next heading starts.
    end: int = 0  # Where its last sub-heading ends.
    children: list["Heading"] = field(default_factory=list)

    def descendants(self) -> Iterator["Heading"]:
        for child in self.children:
            yield child
            yield from child.descendants()


class Outline:
    def __init__(self, text: str) -> None:
        text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
        self._lines = text.split("\n")
        self._parser = MarkdownIt()
        self._env: dict[str, Any] = {}
        tokens = MarkdownIt().disable("inline").parse(text, self._env)
        found = [heading for index in range(len(tokens)) for heading in self._headings_at(tokens, index)]
        major = [heading for heading in found if heading.level < MINOR_LEVEL]
        # Where headings ask the questions, a bold "Still stuck?" is part of an answer.
        minor_asks = len(found) - len(major) > sum(heading.asks for heading in major)
        self.root = _tree(found if minor_asks else major, len(self._lines))
        self._drop_unseen_lines(tokens)

    def text(self, heading: Heading, end: int) -> str:
        """The Markdown under a heading, with the definitions of the reference links that it uses."""
        text = "\n".join([heading.lead, *self._lines[heading.body : end]]).strip()
        references = self._env.get("references", {})
        labels = dict.fromkeys(re.findall(r"\[([^\[\]]+)\]", text))
        used = ((label, references.get(normalizeReference(label))) for label in labels)
        return "\n".join([text, "", *(f"[{label}]: {link['href']}" for label, link in used if link)]).strip()

    def _drop_unseen_lines(self, tokens: list[Token]) -> None:
        comments = [t.map for t in tokens if t.type == "html_block" and t.map and _is_comment(t.content)]
        for start, end in [*comments, *(link["map"] for link in self._env.get("references", {}).values())]:
            self._lines[start:end] = [""] * (end - start)

    def _headings_at(self, tokens: list[Token], index: int) -> Iterator[Heading]:
        token = tokens[index]
        if token.level or not token.map:
            return
        start, end = token.map
        if token.type == "heading_open":
            yield self._heading(int(token.tag[1]), tokens[index + 1].content, start, end)
        elif token.type == "html_block" and not re.match(r"\s*<(!--|pre|script)", token.content):
            for match in _HTML_HEADING.finditer(token.content):
                first, last = (start + token.content.count("\n", 0, offset) for offset in match.span())
                level = MINOR_LEVEL if match[1].lower() == "summary" else int(match[1][1])
                lead = token.content[match.end() :].partition("\n")[0]
                yield self._heading(level, " ".join(match[2].split()), first, last + 1, lead)
        elif token.type == "paragraph_open":
            for number in range(start, end):
                if heading := self._line_heading(number, opens_paragraph=number == start):
                    yield heading

    def _line_heading(self, number: int, *, opens_paragraph: bool) -> Heading | None:
        line = self._lines[number].strip()
        if typed := _HEADING_WITHOUT_SPACE.fullmatch(line):
            return self._heading(len(typed[1]), typed[2], number, number + 1)
        bold = _BOLD_LINE.fullmatch(line)
        if bold and _QUESTION_LABEL.sub("", bold[2] + " ").strip():
            heading = self._heading(
                MINOR_LEVEL, bold[2] + bold[3], number, number + 1, bold[4].lstrip(" :\\")
            )
            return heading if heading.asks and (opens_paragraph or not bold[4]) else None
        if _QUESTION_LABEL.match(line.replace("**", "")):
            return self._heading(MINOR_LEVEL, line.replace("**", ""), number, number + 1)
        return None

    def _heading(self, level: int, markdown: str, start: int, body: int, lead: str = "") -> Heading:
        title = markdown
        if re.search(r"[*_`\[<&\\]", markdown):
            title = html_to_text(f"<p>{self._parser.renderInline(markdown, self._env)}</p>")
        title = re.sub(r"\{#[\w-]+\}$|^\d+(\.\d+)*[.)]\s", "", title.strip()).strip()
        label = _QUESTION_LABEL.match(title)
        asks = bool(label or re.search("[?？؟]", title))
        return Heading(level, title[label.end() :] if label else title, asks, start, body, lead)


def _is_comment(block: str) -> bool:
    block = block.strip()
    return block.startswith("<!--") and block.find("-->") == len(block) - 3


def _tree(headings: list[Heading], line_count: int) -> Heading:
    root = previous = Heading(0, "", asks=False, start=0, body=0)
    open_headings = [root]
    for heading in headings:
        previous.text_end, previous = heading.start, heading
        while open_headings[-1].level >= heading.level:
            open_headings.pop().end = heading.start
        open_headings[-1].children.append(heading)
        open_headings.append(heading)
    previous.text_end = line_count
    for heading in open_headings:
        heading.end = line_count
    return root
