"""Converts a piece of HTML to Markdown or to plain text."""

import re
from html import unescape

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from rejoinder.knowledge.importers.links import as_plain_text, is_safe

# "a < b" and "<your name>" are not markup.
_TAG = re.compile(r"</[a-z]\w*>|<(br|hr|p|li|img)\b[^<>]*>", re.IGNORECASE)


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        # Text that looks like a tag must not become one.
        return re.sub(r"<(?=[a-zA-Z/!])", r"\\<", text)


def has_markup(text: str) -> bool:
    return _TAG.search(text) is not None


def html_to_markdown(html: str) -> str:
    soup = _parse(html)
    for tag in soup.find_all(["a", "img"]):
        address = str(tag.get("href") or tag.get("src") or "")
        if not is_safe(address):
            tag.replace_with(as_plain_text(tag.get_text() or str(tag.get("alt") or ""), address))
    markdown = _Converter(heading_style="ATX", bullets="-").convert_soup(soup)
    return re.sub(r"\n\s*\n", "\n\n", markdown).strip() if "```" not in markdown else markdown.strip()


def html_to_text(html: str) -> str:
    if not has_markup(html):
        return unescape(html)
    soup = _parse(html)
    for line_break in soup.find_all("br"):
        line_break.replace_with(" ")
    return soup.get_text()


def _parse(html: str) -> BeautifulSoup:
    soup = BeautifulSoup(f"<body>{html}</body>", "lxml")
    for tag in soup.find_all(["script", "style", "template", "svg"]):
        tag.decompose()
    return soup
