"""Lets through only links that are safe to offer: http(s), mailto and relative ones."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

from rejoinder.knowledge.errors import FaqFileError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SAFE_SCHEMES = ("http", "https", "mailto")
_SCRIPT_SCHEMES = ("javascript", "vbscript", "data")
_HOST_WITHOUT_SCHEME = re.compile(r"www\.|[\w-]+(\.[\w-]+)*\.([a-z]{2,}/|(com|org|net)$)", re.IGNORECASE)
_HREF = re.compile(r"""\b(?:href|src)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_CODE_OR_LINK = re.compile(
    r"(?s:```.*?```)|`[^`\n]+`"
    r"|!?\[(?P<label>[^\[\]]*)\]\(\s*<?(?P<inline>(?:[^()<>]|\([^()]*\))*)>?\)"
    r"|<(?P<bare>[a-zA-Z][a-zA-Z0-9+.-]+:[^\s<>]*)>"
    r"|(?m:^ {0,3}\[[^\[\]]+\]:[ \t]*<?(?P<definition>\S+))"
)


def is_safe(address: str) -> bool:
    return _scheme(address) in ("", *_SAFE_SCHEMES)


def clean_link(text: str) -> str | None:
    """The address that a link cell means, or None if it is unsafe or no address at all."""
    if text.startswith("<") and text.endswith(">"):
        text = text[1:-1]
    if re.match(r"(https?://|mailto:)\S[^\n\t]*$", text, re.IGNORECASE):
        return text.replace(" ", "%20")
    if _scheme(text) or re.search(r"[\s\\<>]", text) or text.casefold() in ("n/a", "#n/a"):
        return None
    if re.fullmatch(r"[^@/]+@[^@/]+", text):
        return f"mailto:{text}"
    if _HOST_WITHOUT_SCHEME.match(text):
        return f"https://{text}"
    return text if re.search(r"/|[#?.]\w", text) else None


def as_plain_text(label: str, address: str) -> str:
    """An unsafe link without the link. A phone number or an app's address is still worth reading."""
    return label if _scheme(address) in _SCRIPT_SCHEMES else f"{label} ({address})"


def without_unsafe_links(markdown: str) -> str:
    if not _has_unsafe_link(markdown):
        return markdown
    markdown = _CODE_OR_LINK.sub(_unlink, markdown)
    if _has_unsafe_link(markdown):
        raise FaqFileError(
            "the answer has a link that is not an http(s), mailto or relative address. Remove it."
        )
    return markdown


def _scheme(address: str) -> str:
    # Browsers ignore blanks and control characters inside a scheme.
    match = re.match(r"([a-z][a-z0-9+.-]*):", re.sub(r"[\x00-\x20]", "", html.unescape(address)).lower())
    return match[1] if match else ""


def _unlink(match: re.Match[str]) -> str:
    address = match["inline"] or match["bare"] or match["definition"]
    if not address or is_safe(address):
        return match[0]
    if match["inline"]:
        return as_plain_text(match["label"], address)
    return address if match["bare"] else match[0].replace("[", "\\[", 1)


def _has_unsafe_link(markdown: str) -> bool:
    """Asks a real parser, since a pattern can neither tell code from text nor see every form of link."""
    if not re.search(r"\][(:]|<[a-zA-Z]", markdown):
        return False
    for block in _parser().parse(markdown):
        for token in (block, *(block.children or ())):
            addresses = [str(token.attrs.get("href") or token.attrs.get("src") or "")]
            if token.type.startswith("html"):
                addresses += ["".join(quotings) for quotings in _HREF.findall(token.content)]
            if not all(map(is_safe, addresses)):
                return True
    return False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class SeesEveryLink(MarkdownIt):
        def validateLink(self, url: str) -> bool:  # noqa: N802
            return True

    return SeesEveryLink()
