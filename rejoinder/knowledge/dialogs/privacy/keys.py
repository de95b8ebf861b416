"""API keys, tokens, private keys, and credentials in links and commands."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import Mask, before, in_link
from rejoinder.knowledge.dialogs.privacy.secret_values import (
    IS,
    OF,
    PUBLIC,
    TEMPLATE,
    VALUE,
    is_odd,
    is_private,
    is_value,
    secret,
)


def _is_random(found: re.Match[str], asked: str) -> bool:
    """Words in CamelCase and package names seldom switch between letters and digits."""
    value = found["it"]
    is_mixed = value not in (value.lower(), value.upper()) and len(re.findall(r"\d[A-Za-z]", value)) > 2
    is_unbroken = max(map(len, re.split(r"[_-]", value))) >= 16 and "0000" not in value
    return (
        is_mixed and is_unbroken and not in_link(found) and not PUBLIC.search(before(found, 60) + value[:7])
    )


def _is_example_login(login: str) -> bool:
    return bool(TEMPLATE.fullmatch(login.partition(":")[2]))


_IN_LINKS = (
    secret(r"://(?P<it>[^\s/:@]{0,80}:[^\s/]{1,200})@", lambda found, _: not _is_example_login(found["it"])),
    secret(
        r"[?&#](?:[\w-]{0,20}(?:token|secret|password|signature|credential|session(?:_?id)?|api_?key)|key"
        r"|sig|auth|code|otp|pwd|jwt|sid(?==\w{12}))=(?P<it>[^\s&#\"'<>)]{5,}(?<![.,]))",
        lambda found, _: is_value(found) and not re.match(r"\Wcode=(?:0x\w+|\w{,7}$|[A-Za-z_-]+$)", found[0]),
    ),
    secret(
        r"/(?:reset(?:[_-]password)?|password[_-]reset|verify|confirm|activate|invite|magic|token|webhooks?"
        r"|(?<=slack\.com/)services)/(?=[\w/-]{0,40}\d)(?!(?:[a-z]+-){2})(?P<it>[\w/-]{8,})"
    ),
)
_KEYS = (
    secret(
        r"(?P<it>-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
        r"(?:(?:(?!-----BEGIN|-----END)[\s\S])*+-----END [A-Z ]{0,40}-----|(?:\s*+[\w+/=]{16,}+)++))",
        lambda found, _: bool(re.search(r"[\w+/]{16}|MII", found[0])),
    ),
    secret(
        r"(?<![\w-])(?-i:(?P<it>eyJ[\w-]{5,}+\.[\w-]{5,}+(?:\.[\w-]++)?|(?:AKIA|ASIA)[A-Z\d]{16}"
        r"|AIza[\w-]{20,}|\d{8,10}:AA[\w-]{30,}|SG\.[\w-]{16,}+\.[\w-]{16,}"
        r"|(?:[a-z]{2,6}_(?:live|test|prod)_|sk[_-]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|hf_|npm_"
        r"|shpat_)"
        r"(?=[\w-]{0,40}[\dA-Z])[\w-]{8,}))"
    ),
    secret(r"(?<![\w+/.-])(?P<it>[a-z\d][\w+-]{23,}+={0,2})(?![\w/]|\.\w)", _is_random),
)
_NAMED_KEYS = (
    secret(
        rf"(?:key|token|secret){OF}(?:{IS}| )[\"'`]?(?=[\w+/.-]{{0,60}}\d)(?![\w-]{{1,60}}\.[a-z]{{2,7}}\b)"
        r"(?P<it>(?!0x|\d+\.\d)\w[\w+/.-]{10,}[\w=]=?)",
        is_private,
    ),
    secret(r"(?:api[ _-]?key|token|secret|(?:wep|wpa2?|wi-?fi|network) key)" + IS + VALUE, is_odd),
    secret(r"\b(?:bearer|authorization: (?:basic|token)) (?P<it>[\w+/.~-]{12,}(?<!\.)=*)", is_odd),
    secret(r"\b(?:mysql\w*\b[^\n]{0,100}? (?-i:-p)|sshpass -p ?)(?P<it>[^\s\"']{4,})"),
    secret(r"\bcurl\b[^\n]{0,200}? (?:-u|--user) [\"']?[^\s:]{1,60}:(?P<it>[^\s\"']++)"),
)

_KEY_CUE = re.compile(r"key|token|secret|bearer|authorization|curl|mysql|sshpass")
_KEY_SHAPE = re.compile(r"[\d_-]|eyJ|AKIA|ASIA|AIza")


def without_keys(text: str, lowered: str) -> str:
    masks: list[Mask] = [*_IN_LINKS] if "/" in text else []
    if max(map(len, text.split()), default=0) > 10 and _KEY_SHAPE.search(text):
        masks += _KEYS
    if _KEY_CUE.search(lowered):
        masks += _NAMED_KEYS
    for mask in masks:
        text = mask.apply(text, "")
    return text
