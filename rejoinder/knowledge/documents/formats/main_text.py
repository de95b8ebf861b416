"""Cuts a page down to its main text.

trafilatura decides what that is. Its own output loses structure, so its choice is applied to the page itself.
"""

import re
from collections import defaultdict
from typing import Any

import trafilatura

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_STRUCTURES = ("ol", "ul", "dl", "table", "pre", "details")
_BLOCKS = {
    *_HEADINGS,
    *_STRUCTURES,
    *("body", "main", "article", "section", "header", "aside", "div", "p", "blockquote", "form", "address"),
    *("li", "dt", "dd", "td", "th", "caption", "summary", "figure", "figcaption", "center"),
}
_NEVER_MAIN = (
    "//body//*[self::script or self::style or self::noscript or self::template or self::svg or self::nav"
    " or self::footer or self::select or self::textarea or self::dialog"
    " or @role='navigation' or @role='contentinfo' or @role='banner' or @role='search'"
    " or ((self::header or self::aside) and not(ancestor::main or ancestor::article or .//h1))]"
)
_RUN = 4  # So many words in a row are seldom shared by chance.


def keep_main_text(page: Any) -> None:
    for element in page.xpath(_NEVER_MAIN):
        element.drop_tree()
    extracted = trafilatura.extract(page, include_comments=False) or ""
    blocks = defaultdict(list)
    for node in page.body.xpath(".//text()[normalize-space()]"):
        holder = node.getparent().getparent() if node.is_tail else node.getparent()
        blocks[holder if holder.tag in _BLOCKS else next(holder.iterancestors(*_BLOCKS))].append(node)
    lines = {"".join(_words(line)) for line in extracted.split("\n")} - {""}
    runs = _runs(extracted)
    kept = set()
    for block, nodes in blocks.items():
        own = _runs(" ".join(nodes))
        if "".join(_words("".join(nodes))) in lines or 2 * len(own & runs) > len(own):
            kept.add(block)
    _prune(page.body, blocks, kept)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _words(text)
    return set(zip(*(words[start:] for start in range(_RUN)), strict=False))


def _prune(body, blocks, kept): ...
