"""Finds names by where they stand: in greetings, introductions and signatures."""

import re
from collections.abc import Iterator

from rejoinder.knowledge.dialogs.privacy.masks import before
from rejoinder.knowledge.dialogs.privacy.name_shapes import (
    CLOSING,
    COURTESY,
    END,
    GREETING,
    NAME,
    PARTICLE,
    THANKS,
    TITLE,
    WHOLE_COURTESY,
    WORD,
    Accept,
    is_surname,
    is_unusual,
    name_at,
    parts,
    stands_apart,
)
from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    GIVEN_NAMES,
    GRAMMAR,
    is_given_name,
    is_never_name,
)

_GREETED = re.compile(rf"\b(?i:(?P<greeting>{GREETING})(?: there| again)?|{THANKS})(?P<comma>,)? +(?={NAME})")
_INTRODUCED = re.compile(
    r"\b(?i:(?P<sure>(?:my |(?<![a-z] ))(?:full |first |last |sur)?name(?:['’]?s| is)"
    r"|(?:full|first|last) name(?: is|:)|name:|(?:under|in) the name(?: of)?|name on (?:the|my) \w+ is"
    r"|me llamo|mi nombre es|je m'appelle"
    r"|mein name ist)|this is|i['’]?m|i am|it['’]s|call me|(?:chatting|speaking|talking|spoke|talked) "
    r"(?:with|to)"
    r"|through to)"
    rf" (?={NAME})"
)
_ANNOUNCED = re.compile(rf"(?m)(?:^|(?<=[.,!] )){NAME} (?:here|speaking)\b(?: from|{END})")
_TITLED = re.compile(rf"\b(?={TITLE}{PARTICLE}[A-ZÀ-Þ]){NAME}")
_CALLED = re.compile(rf"(?m) (?=[A-ZÀ-Þ])(?={NAME}{END})")
_IN_LIST = re.compile(r"[,:] [A-Z][a-z]+$")
_PAIR = re.compile(
    rf"(?P<first>[A-ZÀ-Þ](?<!\w.)[^\W\d_]++) (?={PARTICLE}(?P<last>(?=[A-ZÀ-Þ]){WORD.pattern}))"
)
_SIGNED = re.compile(
    rf"(?m)(?<!\S)(?:(?:^|(?<=[.!?] ))(?i:{CLOSING})(?:[,.!]? ?\n\s{{0,3}}|, )|(?P<dash>--?|[–—~]) ?"
    rf"|^|(?<=[.!?] ))(?=[A-ZÀ-Þ]|(?<=\n))(?={NAME}(?: [A-Z])?\.?"
    r"(?:(?:,| from| at| \|| -) [^\n]{1,40})?(?P<end>$))"
)
_ASKED = re.compile(
    r"(?i:\b(?:your|full|first|last|the account|whose|what) name\b|who am I (?:speaking|chatting))"
)
_ANSWERED = re.compile(
    r"(?im)^(?:(?:sure|yes|ok|it['’]?s|it is)\W{1,2}){0,2}"
    rf"(?P<name>{WORD.pattern}(?: {WORD.pattern}){{0,2}}?)(?: and |{END})"
)

_LETTERS = re.compile(r"[a-zà-ÿ]+")
_GREETING_CUES = (
    frozenset(_LETTERS.findall(f"{GREETING} {THANKS} goodbye liebe lieber obrigado obrigada")) - GRAMMAR
)
_TITLE_CUE = re.compile(r"M[rsxm]|mr|Dr|Sr|Prof|Miss|Herr|Frau|Señ|Mons|Mada")
_SIGNATURE_CUE = re.compile(r"\n|[-–—~.!?,] ?[A-ZÀ-Þ][^\n]{0,70}$")
_INTRODUCTION_CUE = re.compile(
    r"name|this is|i['’]?m |i am|it['’]s|call me|ing (?:with|to)|ke to|ked to|gh to|llamo|nombre|appelle"
)


def named_in(text: str, asked: str) -> Iterator[str]:
    """`asked` is the turn before, which may have asked for a name."""
    lowered = text.lower()
    if not _GREETING_CUES.isdisjoint(_LETTERS.findall(lowered)):
        yield from _greeted(text)
    if _INTRODUCTION_CUE.search(lowered):
        yield from _introduced(text)
    if ("name" in asked or "am I" in asked) and _ASKED.search(asked):
        yield from _answered(text)
    if text != lowered:
        yield from _signed(text)
        yield from _called(text)
        yield from _mentioned(text)


def _greeted(text: str) -> Iterator[str]:
    for found in _GREETED.finditer(text):
        if found["comma"]:
            yield from name_at(found, Accept.CAPITALISED if stands_apart(found) else Accept.GIVEN_NAME)
        else:
            is_sure = found["greeting"] and found["name"].istitle()
            yield from name_at(found, Accept.COMMON_WORD if is_sure else Accept.CAPITALISED)


def _introduced(text: str) -> Iterator[str]:
    for found in _INTRODUCED.finditer(text):
        phrase, rest = found[0].lower(), text[found.end("name") : found.end("name") + 22]
        names_a_thing = phrase == "name: " and re.match(r"\w $", before(found, 2))  # "Device name: ..."
        if found["sure"] and not names_a_thing:
            yield from name_at(found, Accept.COMMON_WORD)
            surname = re.match(r" ([a-z]{2,20})\b", rest)
            if surname and is_given_name(found["name"]) and not is_never_name(surname[1]):
                yield surname[1]
        elif found["name"].istitle() and re.match(r",? (?:from|with|at|and I)\b|, your", rest):
            yield from name_at(found, Accept.COMMON_WORD)
        else:
            is_self = re.match(r"i['’ ]a?m", phrase) and found["name"].istitle() and stands_apart(found)
            yield from name_at(found, Accept.UNUSUAL_WORD if is_self else Accept.GIVEN_NAME)


def _answered(text: str) -> list[str]:
    found = _ANSWERED.match(text)
    words = parts(found["name"].lower()) if found else []
    if not found or any(map(is_never_name, words)):
        return []
    return words if is_given_name(words[0]) or is_unusual(words[0]) or found["name"].istitle() else []


def _signed(text: str) -> Iterator[str]:
    start = max(len(text) - 200, 0)
    for found in _SIGNED.finditer(text, start) if _SIGNATURE_CUE.search(text, start) else ():
        is_last = found.end("end") == len(text)
        if found["dash"]:
            is_bullet = f"\n{found['dash']} " in f"\n{text[max(found.start() - 300, 0) : found.start()]}"
            is_set_off = re.search(r"(?:^|[^\w\s,:]) ?$", before(found, 3)) and found["name"].istitle()
            if is_last and not is_bullet:
                yield from name_at(found, Accept.UNUSUAL_WORD if is_set_off else Accept.GIVEN_NAME)
        elif found[0]:  # After a closing such as "Kind regards".
            yield from name_at(found, Accept.CAPITALISED)
        elif is_last and found.start():
            yield from name_at(found, Accept.GIVEN_NAME)


def _called(text: str) -> Iterator[str]:
    for found in _CALLED.finditer(text):
        lead, has_comma = before(found, 60).removesuffix(","), before(found, 1) == ","
        is_whole = WHOLE_COURTESY.search(lead)
        if is_whole or COURTESY.search(lead):
            is_set_off = (has_comma or is_whole) and found["name"].istitle()
            yield from name_at(found, Accept.UNUSUAL_WORD if is_set_off else Accept.GIVEN_NAME)
        elif has_comma and not _IN_LIST.search(lead):
            yield from name_at(found, Accept.GIVEN_NAME)


def _mentioned(text: str) -> Iterator[str]:
    for found in _PAIR.finditer(text):
        if found["first"].lower() in GIVEN_NAMES and found["last"].istitle() and is_surname(found["last"]):
            yield from (found["first"].lower(), found["last"].lower())
    announced = _ANNOUNCED.finditer(text) if " here" in text or " speaking" in text else ()
    titled = _TITLED.finditer(text) if _TITLE_CUE.search(text) else ()
    for found in (*announced, *titled):
        yield from name_at(found, Accept.GIVEN_NAME)
