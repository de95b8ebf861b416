"""Passwords, PINs and one-time codes."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import Mask, after, before
from rejoinder.knowledge.dialogs.privacy.secret_values import (
    IS,
    ODD,
    OF,
    VALUE,
    is_odd,
    is_private,
    secret,
)
from rejoinder.knowledge.dialogs.privacy.vocabulary import GRAMMAR, is_attested, is_chatter, listed, zipf

_STATES = listed("password-states")
_OTHER_CODE = re.compile(
    r"\b(?:error|exit|status|fault|return|response|stop|zip|post|postal|area|sort|promo|discount|product"
    r"|model|coupon|voucher|gpio|country|dial(?:l?ing)?)\b",
    re.I,
)
_PASSWORD = r"(?<![a-z/])(?:pass(?:word|wort|phrase|code)|pwd|pw|contraseña|mot de passe|senha)"
_DIGITS = (
    r"(?P<it>\d{3,4}[ -]\d{3,4}|\d{3,10}|(?=[a-z-]{0,10}\d)(?-i:[A-Z\d]{4,10}(?:-[A-Z\d]{4,10}){0,3}))"
    r"(?![\w-]|\.\d)"
)


def _is_plain_password(word: str) -> bool:
    """Tells "my password is sunshine" from "my password is wrong"."""
    describes = word in _STATES or word in GRAMMAR or is_chatter(word)
    return (
        len(word) > 2
        and not describes
        and not (is_attested(word) and word.endswith(("ed", "ing", "ly", "ble")))
    )


def _is_password(found: re.Match[str], asked: str) -> bool:
    value = found["it"]
    if not is_private(found):
        return False
    if ODD.search(value) or found[0].removesuffix(value).endswith("="):
        return True
    word = value.lower().strip("\"'`“”‘’!")
    if value[0] in "\"'`“‘":
        return word not in _STATES
    ends_clause = re.match(r"\s*(?:$|[.,;!)]|(?:and|but|if|btw|lol)\b)", after(found))
    return _is_plain_password(word) and bool(ends_clause or (word.isalpha() and not zipf(word)))


def _is_changed_password(found: re.Match[str], asked: str) -> bool:
    """Advice such as "reset your password to continue" gives none away."""
    is_done = found[0].lower().startswith("changed") or re.search(
        r"\b(?:i|we)(?:'ve| have)? $", before(found), re.I
    )
    return bool(is_done) and _is_password(found, asked)


def _is_passphrase(found: re.Match[str], asked: str) -> bool:
    first, *others = found["it"].split()
    return first not in GRAMMAR and all(map(_is_plain_password, others))


def _is_code(found: re.Match[str], asked: str) -> bool:
    return is_private(found) and not _OTHER_CODE.search(f"{before(found, 25)} {found[0]}")


def _is_unnamed_code(found: re.Match[str], asked: str) -> bool:
    return _is_code(found, asked) and not re.search(r"error|fail", asked[-200:] + before(found, 120), re.I)


_PASSWORDS = (
    secret(
        rf"\bmy {_PASSWORD}{OF}{IS}(?P<it>[a-z]{{3,15}}(?: [a-z]{{3,15}}){{3,7}})(?=[.,!]|$)",
        _is_passphrase,
    ),
    secret(r"(?<![a-z/])(?:\w{0,20}pass(?:word|wd)?|pwd|psk)=(?P<it>[^\s\"'`,;&]++)"),
    secret(rf"{_PASSWORD}{OF}{IS}{VALUE}", _is_password),
    secret(
        rf"{_PASSWORD}(?: (?:has been|was|is))?(?: (?:re)?set| changed)?(?: to| as| -|,)? {VALUE}", is_odd
    ),
    secret(
        rf"\b(?:changed|(?:re)?set) (?:my|your|the) {_PASSWORD} to (?!something){VALUE}",
        _is_changed_password,
    ),
    secret(rf"\b(?:my pass|passwd|pass(?=:)|login|credentials){IS}(?:\S{{1,60}} ?/ ?)?{VALUE}", is_odd),
    secret(r"(?<!\S)(?P<it>\S{4,60}) (?:is|as) (?:my|the|your)(?: \w{1,12})? password", is_odd),
)
_CODES = (
    secret(
        r"\b(?:(?:verification|security|one[ -]time|log-?in|sign-?in|2fa|mfa|sms|auth\w{0,10}|access|backup"
        r"|recovery|reset|activation|unlock|door|gate) (?:code|pin)s?|otp|pin(?: code| number)?|puk(?: code)?"
        r"|cv[vc]2?)"
        rf"{OF}(?:{IS}| to | ){_DIGITS}",
        _is_code,
    ),
    secret(
        rf"\bcode(?: (?:I|you|we|they)(?: \w{{1,10}}){{1,3}}?)?(?:{IS}|, | )(?P<it>\d{{3}}[ -]?\d{{3}})\b"
        r"(?![.-]?\d)",
        _is_unnamed_code,
    ),
    secret(r"\b(?P<it>\d{4,8}) is (?:my|the|your)(?: [\w-]{1,15}){0,2} (?:code|pin|otp)\b", _is_code),
    secret(rf"\b(?:ssn|social security(?: number)?)(?:{IS}| )(?P<it>\d{{3}}[ -]?\d\d[ -]?\d{{4}})\b"),
)
_ASKED = re.compile(
    r"\b(?:what(?:'s| is| was)?|which|send|give|tell|provide|confirm|share|read|enter|type"
    r"|have)\b[^.?!\n]{0,50}"
    r"\b(?:(?P<password>password|passphrase|memorable word|api key|token)"
    r"|pin|otp|cv[vc]|passcode|(?:digit|verification|security|time|sms|2fa) code|code (?:we|I|you|from))\b"
    r"|\b(?:sent|texted)\b[^.?!\n]{0,40}\bcode\b",
    re.I,
)
_ANSWER = r"(?m)^(?:(?:ok|sure|yes|yeah|got it|it'?s|it’s|it is|it says|here)\W{1,3}){0,3}"
_ANSWERED_PASSWORD = secret(
    _ANSWER + r"(?!0x|[a-z]{1,4}-?\d+$(?<![a-z]{4}\d{3})|v?\d+\.\d)(?P<it>[^\s/]{5,80}?)\.?$", is_odd
)
_ANSWERED_CODE = secret(_ANSWER + r"(?P<it>\d{3}[ -]\d{3}|\d{3,8})(?=[.,!]?(?:\s|$))(?! \w)")

_PASSWORD_CUE = re.compile(r"pass|pw|psk|login|credentials|contraseña|senha")
_CODE_CUE = re.compile(r"code|pin\b|otp|puk|cv[vc]|ssn|social sec")
_DIGIT = re.compile(r"\d")


def without_passwords(text: str, lowered: str, asked: str) -> str:
    masks: list[Mask] = [*_PASSWORDS] if _PASSWORD_CUE.search(lowered) else []
    if _DIGIT.search(text):
        if _CODE_CUE.search(lowered):
            masks += _CODES
        if len(text) < 100 and (request := _ASKED.search(asked[-200:])):
            masks.append(_ANSWERED_PASSWORD if request["password"] else _ANSWERED_CODE)
    for mask in masks:
        text = mask.apply(text, asked)
    return text
