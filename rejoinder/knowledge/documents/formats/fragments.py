"""Converts a document's HTML to Markdown that reads well away from its page."""

import re
from typing import Any

from lxml import html

from rejoinder.knowledge.documents.formats.content import web_address
from rejoinder.knowledge.importers.html_text import html_to_markdown
from rejoinder.knowledge.importers.text import tidy
from rejoinder.knowledge.importers.web_page import page_tree

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # lxml reads these, but cannot move them.
_IN_HEADING = "ancestor::*[self::h1 or self::h2 or self::h3 or self::h4] | .//h1 | .//h2 | .//h3 | .//h4"
_LAYOUT_TABLES = "//table[.//table or .//h1 or .//h2 or .//h3 or .//ol or .//pre or count(.//td|.//th) < 2]"


def parse_html(source: str) -> Any:
    page = page_tree(source)
    for piece in filter(_CONTROL.search, page.xpath("//text()")):
        replace_text(piece, _CONTROL.sub(" ", piece))
    return page


def replace_text(piece: Any, text: str) -> None:
    setattr(piece.getparent(), "tail" if piece.is_tail else "text", text)


def fragment_to_markdown(fragment: str, base: str | None) -> str:
    return tree_to_markdown(parse_html(f"<body>{fragment}</body>"), base) if fragment else ""


def tree_to_markdown(page: Any, base: str | None) -> str:
    for picture in page.xpath("//img|//video|//audio|//iframe"):
        picture.drop_tree()
    for link in page.xpath("//a"):
        _resolve(link, base)
    for table in page.xpath(_LAYOUT_TABLES):  # A cell in Markdown holds one line, which would flatten these.
        for part in table.xpath(".|./tr|./*/tr|./tr/*|./*/tr/*|./thead|./tbody"):
            part.tag = "div"
    for steps in page.xpath("//ol[@start][not(@start >= 0 and @start < 1000000)]"):
        del steps.attrib["start"]
    for cell in page.xpath("//table[not(.//th)]/descendant::tr[1]/td"):  # Markdown insists on a header.
        cell.tag = "th"
    for piece in page.xpath("//text()[not(ancestor::pre)]"):  # A line break in the source is only a space.
        replace_text(piece, re.sub(r"\s+", " ", piece.replace("\xad", "")))
    return tidy(html_to_markdown(html.tostring(page.body, encoding="unicode")))


def _resolve(link: Any, base: str | None) -> None:
    """A link that would lead nowhere from a chat is left as its words."""
    target = link.get("href", "").strip()
    address = None if target.startswith("#") else web_address(target, base)
    if target.startswith("#") and not re.search(r"\w", link.text_content()):
        link.drop_tree()  # The "¶" beside a heading, or a footnote's way back.
    elif (address or re.fullmatch(r"(mailto|tel):[ -~]+", target)) and not link.xpath(_IN_HEADING):
        link.attrib.clear()
        link.set("href", address or target)
    else:
        link.tag = "span"
