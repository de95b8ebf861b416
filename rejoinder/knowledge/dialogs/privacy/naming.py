"""Learns people's names from the places where names stand: greetings, thanks, addresses and signatures."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from rejoinder.knowledge.dialogs.privacy.masks import after, before
from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    GIVEN_NAMES,
    GRAMMAR,
    ROLES,
    is_attested,
    is_given_name,
    is_never_name,
    is_ordinary,
    zipf,
)

# A name or nick without its ornaments: "jordan_u" in "|Jordan_U^", "o'brien" in "O'Brien's".
WORD = re.compile(r"[^\W_]++(?:(?:[_|-]{1,2}|['’](?![sS]\b))[^\W_]++)*+")
TITLE = r"(?:(?:Mr|Mrs|Ms|Mx|Dr|Prof|Sra?|Mme|mr|mrs)\b\.? ?|(?:Miss|Herr|Frau|Señora?|Monsieur|Madame) )"
PARTICLE = r"(?:(?:van|von|de|der|den|da|di|del|la|le|bin|al) ){0,2}"
GREETING = (
    r"hi|hello|hey|heya|hiya|howdy|dear|greetings|(?:good )?(?:morning|afternoon|evening)|welcome(?: back)?"
    r"|hola|hallo|bonjour|ciao|olá|liebe[r]?|guten tag"
)
THANKS = (
    r"(?:thanks|thank you|thankyou|thanx|thnx|tnx|thx|ty)(?: (?:so much|very much|a lot|again|anyway))?|cheers|sorry"
    r"|(?:good)?bye|take care|no (?:problem|worries)|np|gracias|danke|merci|grazie|obrigad[oa]"
)
CLOSING = (
    r"(?:(?:best|kind|warm|warmest|many|with) )?(?:regards|wishes|thanks)|(?:yours )?(?:sincerely|faithfully|truly)"
    r"|all the best|best|cheers|warmly|thank you|take care|saludos|cordialement|grüße"
)
_ORNAMENT = r"[_|^`\]-]{0,3}"
_NAME = rf"(?P<name>{TITLE}?[_|^\[]{{0,2}}{WORD.pattern}(?: {PARTICLE}(?=[A-ZÀ-Þ]){WORD.pattern}){{0,2}}){_ORNAMENT}"
_END = r"(?= ?(?:[,!?;]|[.:](?!\w)|[–—-] |[^\w\s\x00-\x7f]|$))"
_ENDS = re.compile(rf"(?m){_ORNAMENT}{_END}")

_GREETED = re.compile(rf"\b(?i:(?P<greeting>{GREETING})(?: there| again)?|{THANKS})(?P<comma>,)? +(?={_NAME})")
_INTRODUCED = re.compile(
    r"\b(?i:(?P<sure>(?:my |(?<![a-z] ))(?:full |first |last |sur)?name(?:['’]?s| is)|(?:full|first|last) name(?: is|:)|name:"
    r"|(?:under|in) the name(?: of)?|name on (?:the|my) \w+ is|me llamo|je m'appelle|mein name ist)"
    r"|this is|i['’]?m|i am|it['’]s|call me|(?:chatting|speaking|talking|spoke|talked) (?:with|to)|through to)"
    rf" (?={_NAME})"
)
_ANNOUNCED = re.compile(rf"(?m)(?:^|(?<=[.,!] )){_NAME} (?:here|speaking)\b(?: from|{_END})")
_TITLED = re.compile(rf"\b(?={TITLE}[A-ZÀ-Þ]){_NAME}")
_CALLED = re.compile(rf"(?m), (?={_NAME}{_END})")
_IN_LIST = re.compile(r"[,:] [A-Z][a-z]+$")
_HANDLE = re.compile(rf"(?<![^\s(,])@(?P<name>_?{WORD.pattern})(?![/@=(]|\.\w)")
_PAIR = re.compile(rf"\b(?P<first>[A-ZÀ-Þ][^\W\d_]++) (?={PARTICLE}(?P<last>(?=[A-ZÀ-Þ]){WORD.pattern}))")
_ADDRESSED = re.compile(rf"(?m)^[<(]?{_NAME}\)? ?(?P<mark>[:;>]|,(?= |I\b|$))(?![/\\\d)(]|[DPp]$)")
# "razz11 you need sudo": what follows cannot follow a subject.
_HAILED = re.compile(
    rf"(?m)^(?=\S++ (?:- )?(?i:i|i'?m|i've|you|u|it'?s|that'?s|yes|yeah|yep|nope|ok|okay|thanks|sorry|try|please|what"
    rf"|how|why|do you|did you|can you|are you|have you)\b){_NAME}"
)
_SIGNED = re.compile(
    rf"(?m)(?:(?:^|(?<=[.!?] ))(?i:{CLOSING})(?:[,.!]? ?\n\s{{0,3}}|, )|(?:^|(?<= ))(?P<dash>--?|[–—~]) ?|^(?P<alone>)"
    rf"|(?<=[.!?] )(?P<last>))(?=[A-ZÀ-Þ]|(?<=\n)){_NAME}(?: [A-Z])?\.?(?:(?:,| from| at| \|| -) [^\n]{{1,40}})?$"
)
_ASKED = re.compile(r"(?i:\b(?:your|full|first|last|the account|whose|what) name\b|who am I (?:speaking|chatting))")
_ANSWERED = re.compile(rf"(?im)^(?:(?:sure|yes|ok|it['’]?s|it is)\W{{1,2}}){{0,2}}(?P<name>{WORD.pattern}(?: {WORD.pattern}){{0,2}}?)(?: and |{_END})")
_CUE = re.compile(rf"\b(?:{GREETING}|{THANKS})\b")
_INTRODUCTION_CUE = re.compile(r"name|this is|i['’]?m |i am|it['’]s|call me|ing (?:with|to)|ke to|ked to|gh to|llamo|appelle")

_OUTPUT = re.compile(
    r" ?(?:error|warning|fatal|cannot|can't (?:open|find|read)|could not|couldn't|unable|failed|invalid|unrecogni|unknown"
    r"|missing|no such|permission|command not|not found|line \d|depends|symbol|syntax|illegal|\S+: |\d+(?:\.\d|$| ?[kmg]b)"
    r"|(?:true|false|on|off|none)$)",
    re.I,
)
_NICK_SHAPE = re.compile(r"[a-z][A-Z]|[A-Za-z]{3}\d|[_|^`]")
_TECHNICAL = re.compile(
    r"(?:eth|wlan|[sh]d[a-z]|tty[a-z]*|md|hd|usb|lib\w+|ctrl|alt|f|x|i|mp|amd|arm|win|debug|python|gnome|ora|err|e|kb|v)[-_]?\d+\w?"
    r"|0x\w+|\d[\d_-]*(?:[a-z]{1,3})?|[sh]d[a-z]|lib[\w-]{3,}|(?:ctrl|alt|gnome|xserver|linux|apt|dpkg|update|grub)-[\w-]+"
    r"|[a-z]{1,4}-?\d{3,}[\w-]*|err_\w+"
)
_USED_AS_THING = re.compile(
    r"\b(?:sudo|install|installed|remove|purge|run|running|man|use|using|try|open|start|the|an?|my|your|in|on|package)"
    rf" (?=({WORD.pattern}))|(?<![\w-])(?=({WORD.pattern})(?: --?[a-z]|=))|(?<!\w)[`'\"](?=({WORD.pattern})[`'\"])"
)


def parts(name: str) -> list[str]:
    """The words of a name, without its title."""
    return WORD.findall(re.sub(rf"^{TITLE}(?=\w)", "", name))


def _is_unusual(word: str) -> bool:
    return not is_ordinary(word) and not _TECHNICAL.fullmatch(word)


def is_surname(word: str) -> bool:
    lowered = word.lower()
    return word[0].isupper() and not is_never_name(lowered) and (zipf(lowered) < 4.4 or is_given_name(lowered))


def _stands_apart(found: re.Match[str]) -> bool:
    return bool(_ENDS.match(found.string, found.end("name")))


def _learnt(found: re.Match[str], confidence: int) -> Iterator[str]:
    """0 takes a known given name; 1, a word unknown to English too; 2, anything capitalised but common words."""
    first, *others = parts(found["name"]) or [""]
    word = first.lower()
    is_whole = _stands_apart(found)
    if not word or is_never_name(word):
        return
    if (
        re.match(rf"{TITLE}[A-ZÀ-Þ]", found["name"])
        or word in GIVEN_NAMES
        or (is_given_name(word) and (first.istitle() if not confidence else True) and (is_whole or confidence > 2))
        or (confidence >= 1 and _is_unusual(word))
        or (confidence >= 2 and first[0].isupper() and zipf(word) < (4.8 if is_whole else 0) and word.isalpha())
    ):
        yield word
        others = others if first.istitle() else []
        surnames = takewhile(lambda each: each.islower() or is_surname(each) or (is_whole and _may_be(each)), others)
        yield from (each.lower() for each in surnames if not each.islower())


def _may_be(word: str) -> bool:
    return not is_never_name(word.lower())


def _is_handle(word: str) -> bool:
    return (word.isdigit() and len(word) > 4) or not (is_never_name(word) or _TECHNICAL.fullmatch(word))


def _greeted(text: str) -> Iterator[str]:
    for found in _GREETED.finditer(text):
        if found["comma"]:
            yield from _learnt(found, 2 if _stands_apart(found) else 0)
        else:
            yield from _learnt(found, 3 if found["greeting"] and found["name"].istitle() else 2)


def _introduced(text: str) -> Iterator[str]:
    for found in _INTRODUCED.finditer(text):
        if found["sure"] and not re.search(r"\w $", before(found, 2) if found[0].lower() == "name: " else ""):
            yield from _learnt(found, 3)
            yield from _lower_case_surname(found)
        elif found["name"][0].isupper():
            says_where = re.match(r",? (?:from|with|at|and I)\b|, your", text[found.end("name") :][:12])
            is_self = found[0].lower().startswith(("i'm", "i’m", "i am")) and _stands_apart(found)
            yield from _learnt(found, (3 if says_where else 1 if is_self else 0) if found["name"].istitle() else 0)
        elif found["name"] in GIVEN_NAMES:
            yield found["name"]


def _lower_case_surname(found: re.Match[str]) -> Iterator[str]:
    following = re.match(r" ([a-z]{2,20})\b", found.string[found.end("name") :][:22])
    if following and is_given_name(found["name"]) and following[1] not in GRAMMAR and _may_be(following[1]):
        yield following[1]


def _addressed(text: str) -> Iterator[str]:
    for found in _ADDRESSED.finditer(text):
        rest = after(found, 60)
        if found["mark"] == ":" and _OUTPUT.match(rest):
            yield from (word for word in _learnt(found, 0) if word in GIVEN_NAMES)
        elif found["mark"] == ":" or not re.match(r" ?\S+(?:,| or | and |$)", rest):
            yield from _learnt(found, 0 if found["mark"] != ":" and _may_open_sentence(found["name"]) else 1)
        else:
            yield from _learnt(found, 0)
    for found in _HAILED.finditer(text):
        yield from _learnt(found, 1 if _NICK_SHAPE.search(found[0]) else 0)


def _may_open_sentence(word: str) -> bool:
    """Like "Annoyingly, ..." or "mpd, it's a daemon"."""
    return word.endswith(("ly", "ed", "ing")) or (word.islower() and is_attested(word))


def _signed(text: str) -> Iterator[str]:
    for found in _SIGNED.finditer(text, max(len(text) - 200, 0)):
        is_last = found.end() == len(text)
        if found["alone"] is not None or found["last"] is not None:
            if is_last and found.start():
                yield from _learnt(found, 0)
        elif found["dash"]:
            is_bullet = f"\n{found['dash']} " in f"\n{text[max(found.start() - 300, 0) : found.start()]}"
            if is_last and not is_bullet:
                follows_sentence = re.search(r"(?:^|[^\w\s,:]) ?$", before(found, 3))
                yield from _learnt(found, 1 if follows_sentence and found["name"].istitle() else 0)
        else:
            yield from _learnt(found, 2)


def _in_turn(text: str) -> Iterator[str]:
    lowered = text.lower()
    if _CUE.search(lowered):
        yield from _greeted(text)
    if _INTRODUCTION_CUE.search(lowered):
        yield from _introduced(text)
    yield from _addressed(text)
    if "@" in text:
        for found in _HANDLE.finditer(text):
            yield from (word.lower() for word in parts(found["name"]) if _is_handle(word.lower()))
    if text == lowered:
        return
    yield from _signed(text)
    for found in _CALLED.finditer(text):
        if found["name"][0].isupper() and not _IN_LIST.search(before(found)):
            yield from _learnt(found, 0)
    for found in _PAIR.finditer(text):
        if found["first"].lower() in GIVEN_NAMES and found["last"].istitle() and is_surname(found["last"]):
            yield from (found["first"].lower(), found["last"].lower())
    if " here" in text or " speaking" in text:
        for found in _ANNOUNCED.finditer(text):
            yield from _learnt(found, 0)
    for found in _TITLED.finditer(text):
        yield from _learnt(found, 0)


def _answered(text: str, asked: str) -> Iterator[str]:
    if "name" in asked or "who am" in asked.lower():
        if _ASKED.search(asked) and (found := _ANSWERED.match(text)):
            words = parts(found["name"])
            if all(map(_may_be, words)) and (is_given_name(words[0].lower()) or found["name"].istitle()):
                yield from (word.lower() for word in words)


def _given(name: str) -> list[str]:
    """A speaker called "Acme Support" is nobody, and "Anna (Support)" is Anna."""
    words = [word.lower() for word in parts(name.partition("@")[0] or name)]
    if any(word in ROLES for word in words):
        return [word for word in words if is_given_name(word)]
    return [word for word in words if not word.isdigit() and (len(word) > 1 or len(words) == 1)]


def names_in(turns: Sequence[str], speakers: Collection[str]) -> frozenset[str]:
    """The words, in lower case, that name somebody in this dialog."""
    learnt: set[str] = set()
    for asked, text in zip(("", *turns), turns, strict=False):
        learnt.update(_in_turn(text), _answered(text, asked))
    guesses = {word for word in learnt if not is_given_name(word)}
    if guesses:
        # "mpd: it won't start" looks like an address until somebody says "install mpd".
        uses = _USED_AS_THING.findall("\n".join(turns).lower())
        learnt -= guesses & {word for use in uses for word in use}
    return frozenset(learnt.union(*map(_given, speakers)))
