"""Cuts a page down to its main text.

trafilatura decides what that is. Its own output drops sub-lists, flattens code and runs a short page
together, so its choice is applied to the page itself.
"""

import re
from collections import defaultdict
from itertools import dropwhile, pairwise, takewhile
from typing import Any
from unicodedata import normalize

import trafilatura

from rejoinder.knowledge.documents.formats.fragments import replace_text

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_STRUCTURES = ("ol", "ul", "dl", "table", "pre", "details", "aside")
_BLOCKS = {
    *_HEADINGS,
    *_STRUCTURES,
    *("body", "main", "article", "section", "header", "div", "p", "blockquote", "form", "address"),
    *("li", "dt", "dd", "td", "th", "caption", "summary", "figure", "figcaption", "center"),
}
_FURNITURE = (
    ".//*[self::script or self::style or self::noscript or self::template or self::svg or self::nav"
    " or self::footer or self::select or self::textarea or self::dialog"
    " or @role='navigation' or @role='contentinfo' or @role='search'"
    " or ((self::header or self::aside) and not(ancestor::main or ancestor::article or .//h1))]"
)
_FURNITURE_NAME = re.compile(
    r"(site-|page-)?footer|nav(bar|igation)?|breadcrumbs?|sidebar|cookie-?(banner|notice|consent)|comments"
)
_RUN = 4  # So many words in a row are seldom shared by chance.

Blocks = dict[
    Any, list[Any]
]  # Each paragraph, list item or the like, with the pieces of text directly in it.


def keep_main_text(page: Any) -> None:
    for element in page.body.xpath(_FURNITURE):
        element.drop_tree()
    for element in list(filter(_is_named_furniture, page.body.iter("div", "ul", "ol"))):
        element.drop_tree()
    blocks = _blocks(page.body)
    kept = _chosen(blocks, trafilatura.extract(page, include_comments=False) or "")
    kept |= _structures_among(kept, page.body)
    for following, block in pairwise(reversed(blocks)):
        if block.tag in _HEADINGS and following in kept:
            kept.add(block)
    for block in takewhile(lambda block: block.tag in _HEADINGS or block not in kept, reversed(blocks)):
        kept.discard(block)  # A heading over nothing.
    for block in blocks.keys() - kept:
        for piece in blocks[block]:
            replace_text(piece, "")
    for element in list(page.body.iter(*_BLOCKS - {"body", "td", "th"})):
        if not any(text.strip() for text in element.itertext()):
            element.drop_tree()


def _is_named_furniture(element: Any) -> bool:
    names = f"{element.get('id', '')} {element.get('class', '')}".lower().split()
    return (
        any(map(_FURNITURE_NAME.fullmatch, names))
        and not element.xpath(".//h1|.//main|.//article")
        and not element.xpath("ancestor::main|ancestor::article")
    )


def _blocks(body: Any) -> Blocks:
    blocks = defaultdict(list)
    for piece in filter(str.strip, body.xpath(".//text()")):
        holder = _holder(piece)
        blocks[holder if holder.tag in _BLOCKS else next(holder.iterancestors(*_BLOCKS))].append(piece)
    return blocks


def _holder(piece: Any) -> Any:
    return piece.getparent().getparent() if piece.is_tail else piece.getparent()


def _chosen(blocks: Blocks, extracted: str) -> set[Any]:
    lines = {"".join(_words(line)) for line in extracted.split("\n")} - {""}
    runs = _runs(extracted)

    def is_chosen(block: Any) -> bool:
        text = " ".join(blocks[block])
        own = _runs(text)
        pieces = ("".join(_words(piece)) for piece in blocks[block])
        return (
            "".join(_words(text)) in lines
            or 2 * len(own & runs) > len(own)
            or 2 * sum(len(piece) for piece in pieces if piece in lines) > len(text)
        )

    # Of a short page it takes everything, the links across the top too.
    return set(dropwhile(lambda block: _is_mostly_links(blocks[block]), filter(is_chosen, blocks)))


def _structures_among(kept: set[Any], body: Any) -> set[Any]:
    """All of each list, table or note that stands in the main text."""
    prose = [block for block in kept if block.tag not in _HEADINGS[1:]]
    holders = {holder for block in prose for holder in (block, block.getparent())}
    holders |= {article for block in prose for article in block.iterancestors("article", "main")}
    restored: set[Any] = set()
    for structure in body.iter(*_STRUCTURES):
        if structure in restored or (structure.tag == "table" and structure.xpath(".//table|.//h1|.//h2")):
            continue
        # Steps and code are hardly ever furniture, so they may stand further off.
        around = structure.iterancestors("article", "main") if structure.tag in ("ol", "pre", "table") else ()
        is_among = not holders.isdisjoint([structure, structure.getparent(), *around])
        if is_among and not _is_mostly_links(structure.xpath(".//text()")):
            restored.update(structure.iter(*_BLOCKS))
    return restored


def _is_mostly_links(pieces: list[Any]) -> bool:
    linked = (piece for piece in pieces if _holder(piece).xpath("ancestor-or-self::a[@href]"))
    return len("".join(map(str.strip, linked))) > 0.7 * len("".join(map(str.strip, pieces)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFC", text))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _words(text)
    return set(zip(*(words[start:] for start in range(_RUN)), strict=False))
