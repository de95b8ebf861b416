"""What a name looks like, and the set phrases that it follows."""

import re
from enum import IntEnum, auto
from itertools import takewhile

from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    GIVEN_NAMES,
    is_given_name,
    is_never_name,
    is_ordinary,
    zipf,
)

# A name or nick without its ornaments: "jordan_u" in "|Jordan_U^", "o'brien" in "O'Brien's".
WORD = re.compile(r"[^\W_]++(?:(?:[_|-]{1,2}|['’](?![sS]\b))[^\W_]++)*+")
TITLE = r"(?:(?:Mr|Mrs|Ms|Mx|Dr|Prof|Sra?|Mme|mr|mrs)\b\.? ?|(?:Miss|Herr|Frau|Señora?|Monsieur|Madame) )"
PARTICLE = r"(?:(?:van|von|de|der|den|da|di|del|la|le|bin|al) ){0,2}"
_ORNAMENT = r"[_|^`\]-]{0,3}"
NAME = (
    rf"(?P<name>(?:{TITLE}{PARTICLE})?[_|^\[]{{0,2}}{WORD.pattern}"
    rf"(?: {PARTICLE}(?=[A-ZÀ-Þ]){WORD.pattern}){{0,2}}){_ORNAMENT}"
)
END = r"(?= ?(?:[,!?;]|[.:](?!\w)|[–—-] |[^\w\s\x00-\x7f]|$))"
_TITLE = re.compile(rf"^{TITLE}{PARTICLE}(?=[A-ZÀ-Þ])")
_ENDS = re.compile(rf"(?m){_ORNAMENT}{END}")
TECHNICAL = re.compile(
    r"(?:eth|wlan|[sh]d[a-z]|tty[a-z]*|md|hd|usb|lib\w+|ctrl|alt|f|x|i|mp|amd|arm|win|debug|python|gnome|ora"
    r"|err|e|kb|v)[-_]?\d+\w?|0x\w+|\d[\d_-]*(?:[a-z]{1,3})?|[sh]d[a-z]|lib[\w-]{3,}"
    r"|(?:ctrl|alt|gnome|xserver|linux|apt|dpkg"
    r"|update|grub)-[\w-]+|[a-z]{1,4}-?\d{3,}[\w-]*|err_\w+"
)

GREETING = (
    r"hi|hello|hey|heya|hiya|howdy|dear|greetings|(?:good )?(?:morning|afternoon|evening)|welcome(?: back)?"
    r"|hola|hallo|bonjour|ciao|olá|liebe[r]?|guten tag"
)
THANKS = (
    r"(?:thanks|thank you|thankyou|thanx|thnx|tnx|thx|ty)(?: (?:so much|very much|a lot|again|anyway))?"
    r"|cheers|sorry|(?:good)?bye|take care|no (?:problem|worries)|np|gracias|danke|merci|grazie|obrigad[oa]"
)
CLOSING = (
    r"(?:(?:best|kind|warm|warmest|many|with) )?(?:regards|wishes|thanks)|(?:yours )?(?:sincerely|faithfully"
    r"|truly)|all the best|best|cheers|warmly|thank you|take care|saludos|cordialement|grüße"
)
COURTESY = re.compile(
    rf"(?i)(?:^|[.!?,] )(?:(?:{GREETING}) \w+ and|(?:{THANKS}|ok(?:ay)?|sure|yes|of course|certainly"
    r"|absolutely|great|good|perfect|got it|no need|you['’]re|i['’]m (?:so |very |really )?sorry"
    r"|i apologi[sz]e|apologies"
    r"|i understand|glad|happy|nice|have a)(?: [a-z'’]+){0,6})$"
)
# These need no object, so a name after one only addresses, with or without a comma.
WHOLE_COURTESY = re.compile(
    r"(?i)\b(?:(?:sorry|apologi[sz]e|apologies|glad|happy|good|great|thanks|thank you)(?: [a-z'’]+){0,3}"
    r" (?:(?:hear|about|for|confirming|checking) (?:that|this|it)|waiting|holding|patience|wait|delay|trouble"
    r"|inconvenience|confusion|reaching out|in touch|(?:me|us) know|helps|helped|worked|to help|could help)"
    r"|(?:no|not a) (?:problem|worries|trouble)(?: at all)?|you(?:['’]re| are) (?:very |most )?welcome"
    r"|my pleasure|(?:good|great) question|have a \w+ (?:day|evening|weekend)"
    r"|i (?:\w+ly )?(?:understand|appreciate) (?:that|this|it)|(?:can|may) i help(?: you)?(?: today)?) ?$"
)


class Accept(IntEnum):
    """The surer it is that a name stands in a place, the more words count as one there."""

    GIVEN_NAME = auto()
    UNUSUAL_WORD = auto()
    CAPITALISED = auto()
    COMMON_WORD = auto()


def parts(name: str) -> list[str]:
    """The words of a name, without its title."""
    return WORD.findall(_TITLE.sub("", name))


def is_unusual(word: str) -> bool:
    return not is_ordinary(word) and not TECHNICAL.fullmatch(word)


def is_surname(word: str) -> bool:
    lowered = word.lower()
    return (
        word[0].isupper() and not is_never_name(lowered) and (zipf(lowered) < 4.4 or is_given_name(lowered))
    )


def stands_apart(found: re.Match[str]) -> bool:
    return bool(_ENDS.match(found.string, found.end("name")))


def name_at(found: re.Match[str], accept: Accept) -> list[str]:
    """The words in lower case of the name that the group "name" starts with, if it does."""
    first, *others = parts(found["name"]) or [""]
    is_whole = stands_apart(found)
    if not first or not (_TITLE.match(found["name"]) or _starts_name(first, accept, is_whole)):
        return []
    surnames = takewhile(
        lambda word: is_surname(word) or (is_whole and not is_never_name(word.lower())),
        (word for word in others if not word.islower() and not first.islower()),
    )
    return [word.lower() for word in (first, *surnames)]


def _starts_name(first: str, accept: Accept, is_whole: bool) -> bool:
    word = first.lower()
    if word in GIVEN_NAMES:
        return True
    if is_given_name(word):
        return accept == Accept.COMMON_WORD or (is_whole and (first.istitle() or accept > Accept.GIVEN_NAME))
    if accept == Accept.GIVEN_NAME or is_never_name(word):
        return False
    if is_unusual(word):
        return True
    is_capitalised = accept >= Accept.CAPITALISED and is_whole and first[0].isupper() and word.isalpha()
    return is_capitalised and (accept == Accept.COMMON_WORD or zipf(word) < 4.8)
