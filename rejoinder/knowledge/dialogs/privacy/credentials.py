"""Passwords, keys, tokens and one-time codes."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER, Check, Mask, after, before, in_link
from rejoinder.knowledge.dialogs.privacy.vocabulary import GRAMMAR, is_chatter, listed, zipf

_STATES = listed("password-states")
# What advice writes where the reader's own value goes.
_TEMPLATE = re.compile(
    r"[<$%{(\[/~-].*|\*+|\.+|(?:\w+[_-])?x{3,}|(?:your|my|the|new|some)?[_-]?(?:pass(?:word|wd)?|secret|token|key)"
    r"|your[\w-]*|[\w-]*_here|(?-i:[A-Z]+(?:_[A-Z]+)+)|\d+-?(?:bit|digit|char)\w*|\d{1,2}(?:-\d\d|\+)?|2fa|wpa2?|md5",
    re.I,
)
_ODD = re.compile(r"\d|[a-z][A-Z]|\w[!@#$%^&*_+=]+\w|[@#$%^&*]$")
_PUBLIC = re.compile(
    r"\b(?:default|factory|gpg|pgp|apt-key|keyserver|fingerprint|public|no_pubkey|ssh-rsa|ssh-ed25519|checksum|hash"
    r"|(?:md5|sha-?\d*)(?:sum)?|commit|integrity)\b",
    re.I,
)


def _is_value(found: re.Match[str], asked: str = "") -> bool:
    value = found["it"].strip("\"'`“”‘’")
    is_template = _TEMPLATE.fullmatch(value) and not (value[0] in "$%" and re.search(r"[a-z]\d", value))
    return bool(value) and not (is_template or PLACEHOLDER.match(value) or "://" in value)


def _is_private(found: re.Match[str], asked: str = "") -> bool:
    return _is_value(found) and not _PUBLIC.search(before(found, 30) + found[0].removesuffix(found["it"]))


def _is_odd(found: re.Match[str], asked: str) -> bool:
    return _is_private(found) and bool(_ODD.search(found["it"]))


def _is_plain_password(word: str) -> bool:
    """Tells "my password is sunshine" from "my password is wrong"."""
    describes = word in _STATES or word in GRAMMAR or is_chatter(word)
    return len(word) > 2 and not describes and not (zipf(word) and word.endswith(("ed", "ing", "ly", "ble")))


def _is_password(found: re.Match[str], asked: str) -> bool:
    value = found["it"]
    if not _is_private(found):
        return False
    if _ODD.search(value) or found[0].removesuffix(value).endswith("="):
        return True
    word = value.lower().strip("\"'`“”‘’!")
    if value[0] in "\"'`“‘":
        return word not in _STATES
    ends_clause = re.match(r"\s*(?:$|[.,;!)]|(?:and|but|if|btw|lol)\b)", after(found))
    return _is_plain_password(word) and bool(ends_clause or (word.isalpha() and not zipf(word)))


def _is_passphrase(found: re.Match[str], asked: str) -> bool:
    first, *others = found["it"].split()
    return first not in GRAMMAR and all(map(_is_plain_password, others))


def _is_code(found: re.Match[str], asked: str) -> bool:
    return _is_private(found) and not _OTHER_CODE.search(f"{before(found, 25)} {found[0]}")


def _is_unnamed_code(found: re.Match[str], asked: str) -> bool:
    return _is_code(found, asked) and not re.search(r"error|fail", asked[-200:] + before(found, 120), re.I)


def _is_random(found: re.Match[str], asked: str) -> bool:
    """Words in CamelCase and package names seldom switch between letters and digits."""
    value = found["it"]
    is_mixed = value not in (value.lower(), value.upper()) and len(re.findall(r"\d[A-Za-z]", value)) > 2
    is_unbroken = max(map(len, re.split(r"[_-]", value))) >= 16
    return is_mixed and is_unbroken and not in_link(found) and not _PUBLIC.search(before(found, 60) + value[:7])


def _secret(pattern: str, check: Check = _is_value) -> Mask:
    return Mask("[secret]", re.compile(pattern, re.I), check)


_OTHER_CODE = re.compile(
    r"\b(?:error|exit|status|fault|return|response|stop|zip|post|postal|area|sort|promo|discount|product|model"
    r"|coupon|voucher|gpio|country|dial(?:l?ing)?)\b",
    re.I,
)
_VALUE = r"""(?P<it>"[^"\n]{1,80}"|'[^'\n]{1,80}'|`[^`\n]{1,80}`|“[^”\n]{1,80}”|[^\s"`]{0,200}[^\s"'`.,;:?)])"""
_PASSWORD = r"(?<![a-z/])(?:pass(?:word|wort|phrase|code)|pwd|pw|contraseña|mot de passe|senha)"
_OF = r"(?: (?:for|on|of|to|I (?:use|used|set|chose|tried|have))(?: [\w.@\[\]'-]{1,40}){0,4}?)?"
_IS = r"(?:(?:'s| (?:is|was|ist|es|est|é|will be|should be))(?: (?:now|still|just|set to))?(?: ?:\s?| )|[\"']? ?[:=] ?)"
_DIGITS = r"(?P<it>\d{3,4}[ -]\d{3,4}|\d{3,10}|(?=[a-z-]{0,10}\d)(?-i:[A-Z\d]{4,10}(?:-[A-Z\d]{4,10}){0,3}))(?![\w-]|\.\d)"

_PASSWORDS = (
    _secret(rf"\bmy {_PASSWORD}{_OF}{_IS}(?P<it>[a-z]{{3,15}}(?: [a-z]{{3,15}}){{3,7}})(?=[.,!]|$)", _is_passphrase),
    _secret(r"(?<![a-z/])(?:\w{0,20}pass(?:word|wd)?|pwd|psk)=(?P<it>[^\s\"'`,;&]++)"),
    _secret(rf"{_PASSWORD}{_OF}{_IS}{_VALUE}", _is_password),
    _secret(rf"{_PASSWORD}(?: (?:has been|was|is))?(?: (?:re)?set| changed)?(?: to| as| -|,)? {_VALUE}", _is_odd),
    _secret(rf"\b(?:my pass|passwd|pass(?=:)|login|credentials){_IS}(?:\S{{1,60}} ?/ ?)?{_VALUE}", _is_odd),
    _secret(r"(?<!\S)(?P<it>\S{4,60}) (?:is|as) (?:my|the|your)(?: \w{1,12})? password", _is_odd),
)
_CODES = (
    _secret(
        r"\b(?:(?:verification|security|one[ -]time|log-?in|sign-?in|2fa|mfa|sms|auth\w{0,10}|access|backup|recovery"
        r"|reset|activation|unlock|door|gate) (?:code|pin)s?|otp|pin(?: code| number)?|puk(?: code)?|cv[vc]2?)"
        rf"{_OF}(?:{_IS}| to | ){_DIGITS}",
        _is_code,
    ),
    _secret(
        rf"\bcode(?: (?:I|you|we|they)(?: \w{{1,10}}){{1,3}}?)?(?:{_IS}|, | )(?P<it>\d{{3}}[ -]?\d{{3}})\b(?![.-]?\d)",
        _is_unnamed_code,
    ),
    _secret(r"\b(?P<it>\d{4,8}) is (?:my|the|your)(?: [\w-]{1,15}){0,2} (?:code|pin|otp)\b", _is_code),
    _secret(rf"\b(?:ssn|social security(?: number)?)(?:{_IS}| )(?P<it>\d{{3}}[ -]?\d\d[ -]?\d{{4}})\b"),
)
_NAMED_KEYS = (
    _secret(
        rf"(?:key|token|secret){_OF}(?:{_IS}| )[\"'`]?(?=[\w+/.-]{{0,60}}\d)(?![\w-]{{1,60}}\.[a-z]{{2,7}}\b)"
        r"(?P<it>(?!0x|\d+\.\d)\w[\w+/.-]{10,}[\w=]=?)",
        _is_private,
    ),
    _secret(r"(?:api[ _-]?key|token|secret|(?:wep|wpa2?|wi-?fi|network) key)" + _IS + _VALUE, _is_odd),
    _secret(r"\b(?:bearer|authorization: (?:basic|token)) (?P<it>[\w+/.~-]{12,}(?<!\.)=*)", _is_odd),
    _secret(r"\bcurl\b[^\n]{0,200}? (?:-u|--user) [\"']?[^\s:]{1,60}:(?P<it>[^\s\"']++)"),
)
_IN_LINKS = (
    _secret(r"://(?P<it>[^\s/:@]{0,80}:[^\s/]{1,200})@", lambda found, _: not _is_example_login(found["it"])),
    _secret(
        r"[?&#](?:[\w-]{0,20}(?:token|secret|password|signature|credential|session(?:_?id)?|api_?key)|key|sig|auth"
        r"|code|otp|pwd|jwt|sid(?==\w{12}))=(?P<it>[^\s&#\"'<>)]{5,}(?<![.,]))",
        lambda found, _: _is_value(found) and not re.match(r"\Wcode=(?:0x\w+|\w{,7}$|[A-Za-z_-]+$)", found[0]),
    ),
    _secret(
        r"/(?:reset(?:[_-]password)?|password[_-]reset|verify|confirm|activate|invite|magic|token|webhooks?"
        r"|(?<=slack\.com/)services)/(?=[\w/-]{0,40}\d)(?!(?:[a-z]+-){2})(?P<it>[\w/-]{8,})"
    ),
)
_KEYS = (
    _secret(
        r"(?P<it>-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
        r"(?:(?:(?!-----BEGIN|-----END)[\s\S])*+-----END [A-Z ]{0,40}-----|(?:\s*+[\w+/=]{16,}+)++))",
        lambda found, _: bool(re.search(r"[\w+/]{16}|MII", found[0])),
    ),
    _secret(
        r"(?<![\w-])(?-i:(?P<it>eyJ[\w-]{5,}+\.[\w-]{5,}+(?:\.[\w-]++)?|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{20,}"
        r"|\d{8,10}:AA[\w-]{30,}|SG\.[\w-]{16,}+\.[\w-]{16,}"
        r"|(?:[a-z]{2,6}_(?:live|test|prod)_|sk[_-]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|hf_|npm_|shpat_)"
        r"(?=[\w-]{0,40}[\dA-Z])[\w-]{8,}))"
    ),
    _secret(r"(?<![\w+/.-])(?P<it>[a-z\d][\w+-]{23,}+={0,2})(?![\w/]|\.\w)", _is_random),
)
_ASKED = re.compile(
    r"\b(?:what(?:'s| is| was)?|which|send|give|tell|provide|confirm|share|read|enter|type|have)\b[^.?!\n]{0,50}"
    r"\b(?:(?P<password>password|passphrase|memorable word|api key|token)"
    r"|pin|otp|cv[vc]|passcode|(?:digit|verification|security|time|sms|2fa) code|code (?:we|I|you|from))\b"
    r"|\b(?:sent|texted)\b[^.?!\n]{0,40}\bcode\b",
    re.I,
)
_ANSWER = r"(?m)^(?:(?:ok|sure|yes|yeah|got it|it'?s|it’s|it is|it says|here)\W{1,3}){0,3}"
_ANSWERED_PASSWORD = _secret(
    _ANSWER + r"(?!0x|[a-z]{1,4}-?\d+$(?<![a-z]{4}\d{3})|v?\d+\.\d)(?P<it>[^\s/]{5,80}?)\.?$", _is_odd
)
_ANSWERED_CODE = _secret(_ANSWER + r"(?P<it>\d{3}[ -]\d{3}|\d{3,8})(?=[.,!]?(?:\s|$))(?! \w)")

_PASSWORD_CUE = re.compile(r"pass|pw|psk|login|credentials|contraseña|senha")
_CODE_CUE = re.compile(r"code|pin\b|otp|puk|cv[vc]|ssn|social sec")
_KEY_CUE = re.compile(r"key|token|secret|bearer|authorization|curl")
_LONG_WORD = re.compile(r"(?<![\w-])[\w-]{12}|eyJ|-----")
_DIGIT = re.compile(r"\d")


def _is_example_login(login: str) -> bool:
    return bool(_TEMPLATE.fullmatch(login.partition(":")[2]))


def without_credentials(text: str, lowered: str, asked: str) -> str:
    has_digit = _DIGIT.search(text)
    masks = (
        *(_IN_LINKS if "/" in text else ()),
        *(_KEYS if _LONG_WORD.search(text) else ()),
        *(_PASSWORDS if _PASSWORD_CUE.search(lowered) else ()),
        *(_CODES if has_digit and _CODE_CUE.search(lowered) else ()),
        *(_NAMED_KEYS if _KEY_CUE.search(lowered) else ()),
    )
    if has_digit and len(text) < 100 and (request := _ASKED.search(asked[-200:])):
        masks += (_ANSWERED_PASSWORD if request["password"] else _ANSWERED_CODE,)
    for mask in masks:
        text = mask.apply(text, asked)
    return text
