"""Turns bytes into text, and tidies text so that the way a file was saved leaves no trace."""

import math
import re
import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

from rejoinder.knowledge.errors import FileError

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
# In order of preference. Left to rank all it knows, the library reads a short file's £ as Ł.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_MAX_CHAOS = 0.5  # Above this, Windows-1252 is another alphabet misread. Unicode is always accepted.


def decode(data: bytes) -> str:
    return re.sub("\r\n?", "\n", str(best_reading(data)))


def best_reading(data: bytes) -> CharsetMatch:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match)[:4] or (match.encoding == "cp1252" and match.chaos > _MAX_CHAOS):
        raise FileError("it is not text in a known encoding. Save it as UTF-8.")
    return match


def unfenced(text: str) -> str:
    """Data pasted from a chat or a wiki comes in a code fence. Line numbers stay as they were."""
    match = _FENCED.fullmatch(text)
    return "\n" * text.count("\n", 0, match.start(1)) + match[1] if match else text


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def quoted(text: str) -> str:
    """The start of a value, for a message."""
    line = one_line(text[:200])
    return f"'{line[:40]}…'" if len(line) > 40 else f"'{line}'"
