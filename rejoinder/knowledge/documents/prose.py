"""Stored Markdown as a person reads it, without losing where each character is stored."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Piece = tuple[str, int | None]
"""Text, and the offset at which it is stored. None for text that was put in, such as a column's name."""

_BLOCK_MARKS = r"(?:[ \t]*(?:>|[-*+•](?=\s)|\d{1,3}[.)](?=\s)|\#{1,6}(?=\s))){0,9}[ \t]*"
_TARGET = r"(?:\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)|\[[^\[\]\n]{0,80}\])"
_TAGS = (
    "a|b|br|code|details|div|em|font|h[1-6]|i|img|kbd|li|ol|p|span|strong|su[bp]|summary|t[dhr]|table|u|ul"
)
_MARKUP = re.compile(
    rf"""(?P<ticks>`{{1,2}})(?P<code>[^`]{{1,300}})(?P=ticks)
      | \\(?P<escaped>[!-/:-@\[-`{{-~])
      | <(?P<address>https?://[^\s<>]{{1,2000}})>
      | (?P<entity>&\#?\w{{2,8}};)
      | !\[[^\[\]]{{0,300}}\]{_TARGET}
      | (?<!\w)\[(?!\d+\]\[)(?P<link>[^\[\]]{{1,300}})\]{_TARGET}
      | (?<![\w*])(?P<stars>\*{{1,3}}|_{{1,2}})
            (?P<stressed>[^\s*_](?:[^*]{{0,300}}?[^\s*\\])?)(?P=stars)(?![\w*])
      | (?P<space>~~[^~]{{1,300}}~~ | <br\ ?/?> | </(?:t[dhr]|li|p|div)>
            | \s*[\r\n][\s>]* | \s{{2,}} | [^\S ])
      | </?(?:{_TAGS})(?:\s[^<>]{{0,500}})?>""",
    re.VERBOSE | re.DOTALL,
)
_OPENING = re.compile(_BLOCK_MARKS)
_CODE_OR_UNSEEN = re.compile(
    r"""^[ \t>]*(?P<fence>`{3,}|~{3,})[^\n`]*\n.*?(?:(?P=fence)|\Z) | `[^`\n]{1,300}`
      | (?P<unseen><!--(?:(?!<!--).)*?--> | ^<!--(?:(?!-->).)*(?:-->)?
          | ^[ ]{0,3}\[[^\]\n]{1,80}\]:[ ](?:\#|<>)\s[^\n]*
          | <(?P<tag>script|style)\b(?:(?!<script|<style).)*?</(?P=tag)>)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    pieces: tuple[
        tuple[int, int | None], ...
    ]  # The length of each piece of the text, and where it is stored.

    @classmethod
    def of(cls, pieces: Iterable[Piece]) -> "Prose":
        kept = [(text, stored) for text, stored in pieces if text]
        return cls("".join(text for text, _ in kept), tuple((len(text), stored) for text, stored in kept))

    def parts(self, start: int = 0, end: int | None = None) -> Iterator[Piece]:
        """The pieces of `text[start:end]`."""
        at, end = 0, len(self.text) if end is None else end
        for length, stored in self.pieces:
            first, last = max(start, at), min(end, at + length)
            if first < last:
                yield self.text[first:last], None if stored is None else stored + first - at
            at += length
            if at >= end:
                return

    def trimmed(self, start: int = 0, end: int | None = None) -> "Prose":
        part = self.text[start:end]
        return Prose.of(self.parts(start + len(part) - len(part.lstrip()), start + len(part.rstrip())))

    def stored(self, start: int = 0, end: int | None = None) -> tuple[int, int] | None:
        """Where `text[start:end]` is in the stored text."""
        placed = [
            (stored, stored + len(text)) for text, stored in self.parts(start, end) if stored is not None
        ]
        return (placed[0][0], placed[-1][1]) if placed else None


@dataclass(frozen=True, slots=True)
class Sentence:
    prose: Prose  # As a model reads it.
    quote: str  # As a customer does.
    lead_in: str = ""  # "We ship to:", for an item of that list.

    @property
    def text(self) -> str:
        return self.prose.text

    @property
    def closed(self) -> Prose:
        """With a full stop, which keeps a reader from running on into the next item."""
        return Prose.of(
            [*self.prose.parts(), ("" if self.text.rstrip("\"')”")[-1:] in ".!?:;," else ".", None)]
        )


def joined(parts: Iterable[Prose], between: str = " ") -> Prose:
    pieces = [piece for part in parts for piece in ((between, None), *part.parts())]
    return Prose.of(pieces[1:])


def visible(text: str, filler: str = " ") -> str:
    """Comments and scripts are overwritten in place, as their authors never meant customers to see them."""
    return _CODE_OR_UNSEEN.sub(
        lambda found: re.sub(r"[^\r\n]", filler, found[0]) if found["unseen"] else found[0], text
    )


def read(text: str, start: int, end: int) -> Prose:
    """Without its bullet or heading mark, inline markup and struck-out words, and on one line."""
    opening = _OPENING.match(text, start, end)
    return read_inline(text, opening.end() if opening else start, end)


def read_inline(text: str, start: int, end: int) -> Prose:
    return Prose.of(_pieces(text, start, end)).trimmed()


def _pieces(text: str, start: int, end: int) -> Iterator[Piece]:
    at = start
    for mark in _MARKUP.finditer(text, start, end):
        yield text[at : mark.start()], at
        at = mark.end()
        if kept := next((name for name in ("code", "escaped", "address") if mark[name]), None):
            yield mark[kept], mark.start(kept)
        elif inner := next((name for name in ("link", "stressed") if mark[name]), None):
            yield from _pieces(text, *mark.span(inner))
        elif mark["entity"]:
            yield html.unescape(mark["entity"]), None
        elif mark["space"]:
            yield " ", None
    yield text[at:end], at
