"""A rule that puts a placeholder where a detail was."""

import re
from collections.abc import Callable
from dataclasses import dataclass

PLACEHOLDER = re.compile(r"\[(?:email|phone|card|iban|secret|name|removed)\]")
LINK = re.compile(r"(?<![\w.@/-])(?:[a-z]{2,10}://|www\.|(?:[\w-]++\.){1,4}[a-z]{2,7}/)[^\s<>\"]++", re.I)

Check = Callable[[re.Match[str], str], bool]


@dataclass(frozen=True, slots=True)
class Mask:
    """Replaces the pattern's group "it". `check` also gets the turn before, which may have asked for it."""

    placeholder: str
    pattern: re.Pattern[str]
    check: Check = lambda found, asked: True

    def apply(self, text: str, asked: str) -> str:
        def replace(found: re.Match[str]) -> str:
            if not self.check(found, asked):
                return found[0]
            start, end = found.span("it")
            return text[found.start() : start] + self.placeholder + text[end : found.end()]

        return self.pattern.sub(replace, text)


def before(found: re.Match[str], width: int = 40) -> str:
    """The end of the line so far. Rules look no further, which keeps them linear in time."""
    return found.string[max(found.start() - width, 0) : found.start()].rpartition("\n")[2]


def after(found: re.Match[str], width: int = 40) -> str:
    return found.string[found.end() : found.end() + width].partition("\n")[0]


def in_link(found: re.Match[str]) -> bool:
    return bool(LINK.search(before(found, 300).rpartition(" ")[2] + found[0][:1]))
