"""Reads Markdown whose headings are questions, telling them from section titles and sub-headings."""

import re
from collections import Counter
from collections.abc import Iterator

from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.outline import MINOR_LEVEL, Heading, Outline
from rejoinder.knowledge.importers.text import decode, quoted
from rejoinder.knowledge.records import Skipped

_ANSWER_LABEL = re.compile(r"(\*\*|__)?(A|Answer) ?\d* ?(?(1)(:\1|\1:)|:)\s*")
_PAGE_LINK = re.compile(r"\s*([-*+]|\d+[.)])?\s*\[.*\]\(#[^()]*\)\s*")
# Lines that only separate one question from the next.
_DIVIDER = re.compile(
    r"""\s*([-*_ ]{3,}|<[hb]r ?/?>|<a (name|id)=[^<>]*>(</a>)?"""
    r"""|\W*\[\W*(back to )?top\W*\]\(#[^()]*\)\W*)?\s*""",
    re.IGNORECASE,
)


def read_rows(data: bytes) -> Iterator[Row | Skipped]:
    outline = Outline(decode(data))
    return _Reader(outline).section(outline.root)


class _Reader:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        headings = list(outline.root.descendants())
        self._count_by_level = Counter(heading.level for heading in headings)
        self._question_level = min((h.level for h in headings if h.asks and self._is_question(h)), default=0)

    def section(self, section: Heading) -> Iterator[Row | Skipped]:
        if text := self._own_text(section):
            yield Skipped(f"line {section.start + 1}", f"the text {quoted(text)} is under no question")
        for heading in section.children:
            if self._is_question(heading):
                answer = self._answer(heading, heading.end)
                yield Row(f"line {heading.start + 1}", (heading.title,), answer, standalone=True)
            else:
                yield from self.section(heading)

    def _is_question(self, heading: Heading) -> bool:
        holds_questions = any(below.asks or below.level == MINOR_LEVEL for below in heading.descendants())
        is_page_title = self._count_by_level[heading.level] == 1 and heading is self._outline.root.children[0]
        if heading.level == MINOR_LEVEL or (heading.asks and not holds_questions):
            return True
        if is_page_title or not self._own_text(heading):
            return False
        # "I forgot my password" is a question if it stands where the questions stand.
        return heading.asks or (not holds_questions and heading.level >= self._question_level)

    def _own_text(self, heading: Heading) -> str:
        """What stands before the first sub-heading, unless it is a table of contents."""
        text = self._answer(heading, heading.text_end)
        is_contents = all(_PAGE_LINK.fullmatch(line) or not line.strip() for line in text.split("\n"))
        return "" if is_contents else text

    def _answer(self, heading: Heading, end: int) -> str:
        text = self._outline.text(heading, end)
        if heading.level == MINOR_LEVEL or end < heading.end:
            text = re.sub(r"</?details\b[^<>]*>", "", text, flags=re.IGNORECASE).strip()
        lines = text.split("\n")
        while lines and len(lines[-1]) < 200 and _DIVIDER.fullmatch(lines[-1].strip()):
            lines.pop()
        text = "\n".join(lines)
        label = _ANSWER_LABEL.match(text)
        return text[label.end() :] if label else text
