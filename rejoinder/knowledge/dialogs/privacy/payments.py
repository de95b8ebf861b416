"""Card numbers and IBANs."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import Mask, after, before, in_link

_CARD_WORDS = re.compile(r"\b(?:card|visa|master ?card|amex|maestro|debit|credit|karte|carte|tarjeta)", re.I)
_YEAR = re.compile(r"(?:19|20)\d\d")


def _passes_luhn(digits: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(sum(divmod(value, 10)) for value in doubled) % 10 == 0


def _speaks_of_card(found: re.Match[str], asked: str) -> bool:
    return bool(_CARD_WORDS.search(f"{asked[-120:]} {before(found)} {after(found, 20)}"))


def _is_card(found: re.Match[str], asked: str) -> bool:
    digits = re.sub(r"\D", "", found[0])
    if not 2 <= int(digits[0]) <= 6 or in_link(found):
        return False
    # A mistyped number is still most of a card.
    is_spaced = len(digits) >= 15 and digits != found[0] and int(digits[0]) > 2
    return is_spaced or _passes_luhn(digits) or _speaks_of_card(found, asked)


def _is_ending(found: re.Match[str], asked: str) -> bool:
    return not _YEAR.fullmatch(found["it"]) or _speaks_of_card(found, asked)


_GAP = r"(?:[ .\u00a0-]| - |  )"
_CARD = Mask(
    "[card]",
    re.compile(
        rf"(?<![\w+])(?<!\d[.-])(?P<it>\d{{13,19}}|\d{{4}}(?:{_GAP}\d{{4}}){{2}}{_GAP}\d{{3,4}}"
        rf"(?:{_GAP}\d{{3}})?"
        rf"|\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}}|\d{{8}} \d{{8}})(?!\w|-\w)"
    ),
    _is_card,
)
_ENDING = Mask(
    "[card]",
    re.compile(
        r"\b(?:end(?:ing|s)(?: in| with| on)?|last (?:4|four)(?: digits| numbers)?"
        r"(?: o[fn](?: [a-z]+){1,3}?)?"
        r"(?: are| is)?|visa|master ?card|amex)[ :#*.…-]{1,6}(?P<it>\d{4,5})\b(?![.,:/-]\d)",
        re.I,
    ),
    _is_ending,
)
_STARRED = Mask(
    "[card]", re.compile(r"(?<![\w*•])(?P<it>(?:\d{4,6}[ -]?)?(?:[*•xX]{4,12}+[ -]?){1,3}\d{4})(?![\w*])")
)
_EXPIRY = Mask(
    "[card]",
    re.compile(
        r"(?:\bexp(?:iry|ires|iration)?(?: date)?(?: is)?|\[card\])[ .,:]{1,3}(?P<it>\d\d ?/ ?\d{2,4})\b"
        r"(?!/)",
        re.I,
    ),
)
_ASKED_ENDING = re.compile(r"\blast (?:4|four)\b", re.I)
_ANSWERED_ENDING = Mask("[card]", re.compile(r"(?<![\w#$£€.,/-])(?P<it>\d{4})(?![\w/-]|[.,]\d)"))


def _is_iban(found: re.Match[str], asked: str) -> bool:
    code = re.sub(r"[ -]", "", found[0])
    if not 15 <= len(code) <= 34 or sum(map(str.isdigit, code)) < 10:
        return False
    checks_out = int("".join(str(int(each, 36)) for each in code[4:] + code[:4])) % 97 == 1
    is_named = "iban" in (before(found) + asked[-120:]).lower()
    return (
        is_named or (found[0][:2].isupper() and " " in found[0]) or (checks_out and not _HEX.fullmatch(code))
    )


_HEX = re.compile(r"[0-9a-f]{32}", re.I)
_IBAN = Mask(
    "[iban]",
    re.compile(
        r"\b(?P<it>[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|[ -][A-Z\d]{4}(?:[ -](?=[A-Z]{0,3}\d)[A-Z\d]{4}){1,6}"
        r"(?:[ -](?=[A-Z]{0,2}\d)[A-Z\d]{1,3})?))\b",
        re.I | re.A,
    ),
    _is_iban,
)
_CUE = re.compile(r"\d\d(?:\d\d| ?/)")


def without_payment_details(text: str, asked: str) -> str:
    if not _CUE.search(text):
        return text
    for mask in (_IBAN, _CARD, _STARRED, _ENDING, _EXPIRY):
        text = mask.apply(text, asked)
    return _ANSWERED_ENDING.apply(text, asked) if _ASKED_ENDING.search(asked) else text
