"""Puts a PDF's printed lines back together into paragraphs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from wordfreq import zipf_frequency

from rejoinder.knowledge.documents.formats.pdf_lines import Line

LIST_MARKER = re.compile(r"(?:•|\(?(?P<number>\d{1,3})[.)]|\(?(?P<letter>[a-z])\)) ")
_SENTENCE_END = re.compile(r"""[.!?:。！？]["'”’)\]]*$""")
_UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]{2}")
_WORD = re.compile(r"\w+(?:-\w+)*")
_KNOWN_WORD = 2.0  # On the Zipf scale: once in ten million words.


class Paragraphs:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._words = {word for line in lines for word in _WORD.findall(line.text.casefold())}
        steps: dict[float, Counter[int]] = defaultdict(Counter)
        for above, line in pairwise(lines):
            if above.size == line.size and 0.9 * line.size < (step := _step(above, line)) < 2.5 * line.size:
                # A line that starts in lower case is the surest to be in the same paragraph.
                steps[line.size][round(step)] += 10 if line.text[0].islower() else step < 1.6 * line.size
        self._leading = {
            size: step for size, counts in steps.items() for step, n in counts.most_common(1) if n
        }

    def __iter__(self) -> Iterator[list[Line]]:
        paragraph: list[Line] = []
        for index, line in enumerate(self._lines):
            if paragraph and not self._continues(paragraph, index):
                yield paragraph
                paragraph = []
            paragraph.append(line)
        if paragraph:
            yield paragraph

    def text(self, paragraph: list[Line]) -> str:
        ends = (self._ending(above.text, line.text) for above, line in pairwise(paragraph))
        return "".join([*ends, paragraph[-1].text]).replace("\xad", "")

    def _continues(self, paragraph: list[Line], index: int) -> bool:
        first, above, line = paragraph[0], paragraph[-1], self._lines[index]
        if abs(above.size - line.size) > 0.1 * line.size:
            return False
        if first.is_code and line.is_code:
            return True
        step = _step(above, line)
        if step > 1.15 * self._leading.get(line.size, 1.35 * line.size) + 0.5 and not _turns(above, line):
            return False
        if is_row(above) and is_row(line) and len(above.cells) == len(line.cells):
            return False
        is_open = not _SENTENCE_END.search(above.text)
        is_full = self._is_full(index - 1, line)
        if marker := LIST_MARKER.match(line.text):
            # "It takes up to / 30. After that" is no list.
            in_list = LIST_MARKER.match(first.text) or marker["number"] in (None, "1")
            return is_open and is_full and not in_list and not above.is_bold
        if is_open and line.text[0].islower() and not (first.is_code or is_row(line)):
            return True
        if (first.is_bold, first.is_code) != (line.is_bold, line.is_code) and not (is_open and is_full):
            return False
        if _turns(above, line):
            return is_open and is_full
        is_indented = line.left - above.left > 0.8 * line.size and not LIST_MARKER.match(above.text)
        if is_open and LIST_MARKER.match(first.text) and 0.5 < (line.left - first.left) / line.size < 3:
            return True  # It hangs under the item's text.
        return is_full and (is_open or not is_indented)

    def _is_full(self, index: int, following: Line) -> bool:
        """Whether a line was wrapped: the next word would not have fitted in its column."""
        line = self._lines[index]
        edge = max(
            other.right
            for other in self._lines[max(index - 4, 0) : index + 5]
            if other is line or (abs(other.left - line.left) < 4 * line.size and other.size == line.size)
        )
        letter_width = (following.right - following.left) / len(following.text)
        word = min(len(following.text.partition(" ")[0]), 25)
        is_wide = line.right - line.left > 12 * line.size
        return is_wide and line.right + (word + 3) * letter_width > edge

    def _ending(self, text: str, following: str) -> str:
        """A line with what joins it to the next."""
        if text.endswith("\xad") or _UNSPACED_SCRIPT.fullmatch(text[-1] + following[0]):
            return text
        if not re.fullmatch(r"\w[-‐]", text[-2:]):
            return f"{text} "
        head, tail = _WORD.findall(text)[-1].casefold(), _WORD.match(following)
        is_broken = tail and following[0].islower() and self._is_one_word(head, tail[0].casefold())
        return text[:-1] if is_broken else text

    def _is_one_word(self, head: str, tail: str) -> bool:
        """Tells "re-turn" from "two-year". The document's own spelling comes first."""
        if f"{head}-{tail}" in self._words or not head[-1].isalpha():
            return False
        head, tail = head.rpartition("-")[2], tail.partition("-")[0]
        whole, *parts = (zipf_frequency(word, "en") for word in (head + tail, head, tail))
        return head + tail in self._words or whole >= _KNOWN_WORD or min(parts) < _KNOWN_WORD + 1


def is_row(line: Line) -> bool:
    return len(line.cells) > 1 and not line.is_code


def _step(above: Line, line: Line) -> float:
    return above.baseline - line.baseline


def _turns(above: Line, line: Line) -> bool:
    """Whether the text goes on in another column or on another page."""
    return above.page != line.page or _step(above, line) < -line.size
