"""Turns bytes into text, and tidies text so that the way a file was saved leaves no trace."""

import re
import unicodedata

from charset_normalizer import from_bytes

from rejoinder.knowledge.errors import FaqFileError

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
# Fewer candidates mean fewer wrong guesses on a short file.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp932", "gb18030"]


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise FaqFileError("it is not text in a known encoding. Save it as UTF-8.")
    return re.sub("\r\n?", "\n", str(match))


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def quoted(text: str) -> str:
    """The start of a value, for a message."""
    line = one_line(text[:200])
    return f"'{line[:40]}…'" if len(line) > 40 else f"'{line}'"
