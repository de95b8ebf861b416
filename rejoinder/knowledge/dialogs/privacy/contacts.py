"""E-mail addresses and phone numbers."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import Mask, after, before

_REMOTE_COMMAND = re.compile(
    r"\b(?:ssh|ssh-copy-id|sshfs|scp|sftp|rsync|mosh)(?: +(?:-\w++(?: +[^\s@-]\S*+)?|--\S++"
    r"|[\w~]*+[/.]\S++))* +$"
)
_NOT_A_MAILBOX = re.compile(
    r"^(?:git|pass(?:word)?)@|@(?:openssh\.com$|lists\.)|\.(?:service|socket|timer|target|local|lan|png"
    r"|jpe?g|svg|webp)$"
)
_REMOTE_PATH = re.compile(r":(?:[/~]|[\w.-]+/)")
_LOGIN_IN_LINK = re.compile(r"://(?:[^\s/]*:)?$")


def _is_mailbox(found: re.Match[str], asked: str) -> bool:
    lead = before(found, 120)
    return not (
        _NOT_A_MAILBOX.search(found[0])
        or _REMOTE_PATH.match(after(found))
        or _REMOTE_COMMAND.search(lead)
        or _LOGIN_IN_LINK.search(lead)
    )


_EMAIL = Mask(
    "[email]",
    re.compile(
        r"(?<![\w.+-])(?P<it>[\w.+-]++(?:'[\w.+-]++)?(?:@|%40)(?:[\w-]++\.){1,8}[^\W\d_]{2,24}+)(?!\w)"
    ),
    _is_mailbox,
)
_AT, _DOT = r" ?[(\[{]at[)\]}] ?", r"(?: ?[(\[{]dot[)\]}] ?| dot )"
_SPELT_EMAIL = Mask(
    "[email]",
    re.compile(
        rf"(?<![\w.+-])(?P<it>[\w.+-]++(?:{_DOT}[\w-]++){{0,2}}"
        rf"(?:(?:{_AT}| @ )[\w-]++(?:(?:{_DOT}|\.)[a-z]{{2,20}}+){{1,3}}"
        rf"|(?: at |@)[\w-]++(?:{_DOT}[a-z]{{2,20}}+){{1,3}}"
        r"|@(?:gmail|hotmail|yahoo|outlook|icloud)\b(?:,com)?))",
        re.I,
    ),
)
_SPELT_CUES = ("@", "dot", "at)", "at]", "at}")

_PHONE_WORDS = re.compile(
    r"\b(?:(?:tele|cell)?phone|mobile?|cell|landline|tel|call(?:ing|back)?|ring|text|sms|whatsapp|fax|dial"
    r"|(?:my|new|old|contact|best|which|what) number|reach (?:me|you|us)|tel[eé]fono?|t[eé]l[eé]phone"
    r"|handy)\b",
    re.I,
)
_OTHER_NUMBER = re.compile(
    r"\b(?:order|ticket|tracking|invoice|account|serial|case|reference|ref|error|code|version|build|imei|bug"
    r"|id|kb|sectors?|blocks?|inode|chmod|mode)\b\W{0,3}(?:(?:number|no|is|was)\W{1,3}){0,2}$",
    re.I,
)
_NOT_A_PHONE = re.compile(
    r"(?:\d\d?[./-]\d\d?[./-](?:\d\d|\d{4})|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)(?:[ -].*)?"  # a date
    r"|\d{1,3}(?:\.\d{1,3}){3}(?:[ /-].*)?|\d+\.\d+|[1-9]\d?\.\d\d?[.-].{1,8}"  # an IP or a version
    r"|\d\d?\.\d\d ?- ?\d\d?\.\d\d|(?:19|20)\d\d ?- ?(?:19|20)\d\d|\d{1,3}(?:[ .]000)+|[0 .-]+"
    r"|(?:0[0-7]{3} ?)+"
)
_PHONE_SHAPE = re.compile(
    r"\(?\+ ?[1-9].{7,}|00[1-9]\d{0,2}[ -].{8,}"
    r"|(?:1[ .-]?)?(?:\(\d{3}\) ?-?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|\(0?\d{2,4}\) ?\d{3,5}[ -]?\d{3,4}|0[1-9](?:[ ./-]{0,3}\d){8,10}"
)
_UNIT = re.compile(r" ?(?:[kmgt]i?b|bytes|[km]?hz|ms|sectors|blocks|[€£$%])(?!\w)", re.I)


def _is_phone(found: re.Match[str], asked: str) -> bool:
    number, lead = found["it"], before(found)
    if not 7 <= sum(map(str.isdigit, number)) <= 15 or _NOT_A_PHONE.fullmatch(number):
        return False
    if _UNIT.match(after(found)) or (_OTHER_NUMBER.search(lead) and "+" not in number):
        return False
    return bool(
        _PHONE_SHAPE.fullmatch(number)
        or _PHONE_WORDS.search(lead)
        or _PHONE_WORDS.search(asked[-120:])
        or _PHONE_WORDS.search(after(found, 20))
    )


_PHONE = Mask(
    "[phone]",
    re.compile(
        r"(?<![\w/=#$£€+-])(?<!\d[.:,])"
        r"(?P<it>(?:\(\+?\d{1,5}\) ?-?|\+ ?)?\d++(?:(?:[ .\u00a0-]|(?<!\d{6})/| ?\(\d{1,4}\) ?)\d++){0,6}?)"
        # Stops before a number that is plainly something else: "555 0142 9am", "555 0142 24/7".
        r"(?=x\d|(?![\w@]|[.:,/-]\d|-\w| ?\(\d{1,4}\) ?\d|[ \u00a0](?!\d [a-z]|24/7|\d{3}[.-]\d{3}[.-])\d++"
        r"(?![\w:])))"
    ),
    _is_phone,
)
_SEVEN_DIGITS = re.compile(r"\d(?:[ ()./\u00a0-]{0,2}\d){6}")


def without_emails(text: str, lowered: str) -> str:
    if "@" in text or "%40" in text:
        text = _EMAIL.apply(text, "")
    return _SPELT_EMAIL.apply(text, "") if any(cue in lowered for cue in _SPELT_CUES) else text


def without_phones(text: str, asked: str) -> str:
    return _PHONE.apply(text, asked) if _SEVEN_DIGITS.search(text) else text
