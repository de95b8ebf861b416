"""Makes an answer Markdown, whatever it was written in."""

import re

from rejoinder.knowledge.importers.links import without_unsafe_links
from rejoinder.knowledge.importers.text import tidy

_WHOLLY_HTML = re.compile(r"<(p|div|ul|ol|h[1-6]|table|span)\b.*</\w+>", re.IGNORECASE | re.DOTALL)
_CODE_OR_ANCHOR = re.compile(
    r"```.*?```|`[^`\n]+`|(?P<anchor>(?<!\\)<a\s[^<>]*href[^<>]*>.{0,500}?</a>)", re.IGNORECASE | re.DOTALL
)


def clean_answer(text: str) -> str:
    """Help desks export HTML, which is converted. Any other answer stays as written, but for its links."""
    text = tidy(text)
    if _WHOLLY_HTML.fullmatch(text):
        text = _converted(text)
    elif "</a>" in text.lower():
        text = _CODE_OR_ANCHOR.sub(lambda match: _converted(match[0]) if match["anchor"] else match[0], text)
    return tidy(without_unsafe_links(text))


def _converted(html: str) -> str:
    from rejoinder.knowledge.importers.html_text import html_to_markdown

    return tidy(html_to_markdown(html))
