"""How a secret is told, and how it differs from a template or a public value."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER, Check, Mask, before

VALUE = (
    r"""(?P<it>"[^"\n]{1,80}"|'[^'\n]{1,80}'|`[^`\n]{1,80}`|“[^”\n]{1,80}”|[^\s"`]{0,200}[^\s"'`.,;:?)])"""
)
OF = r"(?: (?:for|on|of|to|I (?:use|used|set|chose|tried|have))(?: [\w.@\[\]'-]{1,40}){0,4}?)?"
IS = (
    r"(?:(?:'s| (?:is|was|ist|es|est|é|will be|should be))(?: (?:now|still|just|set to))?(?: ?:\s?| )"
    r"|[\"']? ?[:=] ?)"
)
# What advice writes where the reader's own value goes.
TEMPLATE = re.compile(
    r"[<$%{(\[/~-].*|\*+|\.+|(?:\w+[_-])?x{3,}|(?:your|my|the|new|some)?[_-]?(?:pass(?:word|wd)?|secret"
    r"|token|key)|your[\w-]*|[\w-]*_here|(?-i:[A-Z]+(?:_[A-Z]+)+)|\d+-?(?:bit|digit|char)\w*"
    r"|\d{1,2}(?:-\d\d|\+)?|2fa"
    r"|wpa2?|md5",
    re.I,
)
ODD = re.compile(r"\d|[a-z][A-Z]|\w[!@#$%^&*_+=]+\w|[@#$%^&*]$")
PUBLIC = re.compile(
    r"\b(?:(?:default|factory)(?= (?:[\w-]+ )?(?:pass|pin|code|login|key))|gpg|pgp|apt-key|keyserver"
    r"|fingerprint|public|no_pubkey|ssh-rsa|ssh-ed25519"
    r"|checksum|hash|(?:md5|sha-?\d*)(?:sum)?|commit|integrity)\b",
    re.I,
)


def is_value(found: re.Match[str], asked: str = "") -> bool:
    value = found["it"].strip("\"'`“”‘’")
    is_template = TEMPLATE.fullmatch(value) and not (value[0] in "$%" and re.search(r"[a-z]\d", value))
    return bool(value) and not (is_template or PLACEHOLDER.match(value) or "://" in value)


def is_private(found: re.Match[str], asked: str = "") -> bool:
    return is_value(found) and not PUBLIC.search(before(found, 30) + found[0].removesuffix(found["it"]))


def is_odd(found: re.Match[str], asked: str) -> bool:
    return is_private(found) and bool(ODD.search(found["it"]))


def secret(pattern: str, check: Check = is_value) -> Mask:
    return Mask("[secret]", re.compile(pattern, re.I), check)
