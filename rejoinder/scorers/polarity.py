"""The small words that turn a request round, which encoders barely notice. English only."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rejoinder.scorers.words import english, informativeness, stem, tidy, words

_NEGATION = re.compile(
    r"\b(?:not?|never|without|cannot|unable|(?:ca|do|does|did|wo|is|are|was|has|have|would|could)nt)\b|n't\b"
)
_REFUSAL = re.compile(
    r"(?:\b(?:(?:do|did|would)(?:n'?t| not)|no longer|never|not) (?:really |actually |even )?"
    r"(?:want(?:ed|ing)?|wanna|wish|need|like to|interested in|looking (?:for|to)|trying to|asking (?:about|for))"
    r"|\brather not|\bno (?:more|need (?:to|for))"
    r"|(?:^|\bplease |[,.;!] )(?:do(?:n'?t| not)|never)(?! (?:know|understand|see|have|get|got|received?|think)\b)"
    r")\b(?P<refused>.*?)(?=[,.;!?]|\b(?:but|so|just|because|instead|how|can|what|i)\b|$)"
)
_SWITCH = r"(?:turn|switch)\w* (?:\S+ ){0,4}?"
# Doing, then undoing.
_OPPOSITES = (
    (
        rf"(?:re-?)?enabl\w+|(?:re-?)?activat\w+|{_SWITCH}on",
        rf"disabl\w+|de-?activat\w+|{_SWITCH}off",
    ),
    (r"subscrib(?:e|ing)|sign\w* (?:me )?up|opt\w*[ -]in", r"un-?subscrib\w+|opt\w*[ -]out"),
    (r"add(?:ing)?|creat(?:e|ing)", r"remov(?:e|ing)|delet(?:e|ing)"),
    (r"open(?:ing)? (?:an?|my|the)", r"clos(?:e|ing) (?:an?|my|the)"),
    (r"start(?:ing)?|resum(?:e|ing)", r"stop(?:ping)?|paus(?:e|ing)"),
    (r"(?:log|sign)\w*[ -]?in", r"(?:log|sign)\w*[ -]?(?:out|off)"),
    (r"check\w*[ -]in", r"check\w*[ -]out"),
    (r"upgrad\w+", r"downgrad\w+"),
    (r"increas(?:e|ing)|rais(?:e|ing)", r"decreas(?:e|ing)|reduc(?:e|ing)|lower(?:ing)?"),
    (r"import(?:s|ing)?", r"export(?:s|ing)?"),
    (r"upload\w*", r"download\w*"),
    (r"deposit\w*", r"withdraw\w*"),
    (r"unhide|show", r"hide"),
    (r"maximum|max", r"minimum|min"),
)
_SIDE = re.compile(
    "|".join(
        f"\\b(?P<{side}{n}>{text})\\b"
        for n, pair in enumerate(_OPPOSITES)
        for side, text in zip("ab", pair, strict=True)
    )
)
_UNDOING = re.compile(
    r"\b(?:cancel\w*|stop\w*|return\w*|refund\w*|declin\w+|avoid\w*|prevent\w*|eras\w+|clos\w+|end|skip|rid)\b"
)
_UNDOING_PREFIXES = ("un", "dis", "de")
_NOT_UNDOING = re.compile(
    r"dis(?:cover|play|charg|count|miss|pos|clos)|de(?!cod|crypt|regist|select|frost|link|compress)|unless|unit"
)
_QUESTION_KINDS = re.compile(
    r"\b(?:(?P<price>how much|costs?|prices?|fees?)|(?P<time>how (?:long|soon|fast|often)|when|what time)"
    r"|(?P<place>where)|(?P<reason>why|how come)|(?P<person>who)|(?P<number>how many)"
    r"|(?P<method>how (?:do|can|to|should)))\b"
)


@dataclass(frozen=True, slots=True)
class Stance:
    negated: bool
    refused: frozenset[str]  # Stems of what is not wanted: "I don't want a refund".
    wanted: frozenset[str]  # The other telling stems.
    sides: frozenset[str]  # Sides taken of the opposites above: "a0" is enabling, "b0" disabling.
    undone: frozenset[str]  # "lock" for "unlock".
    undoes: bool
    numbers: frozenset[str]  # Of models, versions, years.
    kinds: frozenset[str]


def stance(text: str) -> Stance:
    text = tidy(text).lower()
    refused = " ".join(match["refused"] for match in _REFUSAL.finditer(text))
    all_words = words(text)
    sides = frozenset(str(match.lastgroup) for match in _SIDE.finditer(text))
    undone = frozenset(stem(rest) for word in all_words if (rest := _without_prefix(word)))
    return Stance(
        negated=bool(_NEGATION.search(text)),
        refused=_telling(words(refused)),
        wanted=_telling(words(_REFUSAL.sub(" ", text)) if refused else all_words),
        sides=sides,
        undone=undone,
        undoes=bool(undone or _UNDOING.search(text)) or any(side[0] == "b" for side in sides),
        numbers=frozenset(re.findall(r"\d+", text)),
        kinds=frozenset(str(match.lastgroup) for match in _QUESTION_KINDS.finditer(text)),
    )


def conflicts(asked: Stance, offered: list[Stance], answer: str) -> bool:
    """Whether a question rules out an entry, given its nearest phrasings and its answer."""
    if asked.refused:
        return all(_is_refused(asked, each) for each in offered)
    if all(_has_other_number(asked, each, answer) for each in offered):
        return True
    if any(asked.sides & each.sides or asked.undone & each.undone for each in offered):
        return False
    return 2 * sum(_is_opposite(asked, each, answer) for each in offered) >= len(offered)


def _is_refused(asked: Stance, offered: Stance) -> bool:
    """ "I don't want X" rules out getting X, and "I don't want to cancel X" rules out cancelling it."""
    if offered.negated or offered.wanted & (asked.wanted - asked.refused):
        return False
    if not offered.undoes:
        return bool(asked.refused & offered.wanted)
    return any(stance(each).undoes or _UNDOING.match(each) for each in asked.refused & offered.wanted) or any(
        side[0] == "b" for side in asked.sides & offered.sides
    )


def _is_opposite(asked: Stance, offered: Stance, answer: str) -> bool:
    """Unless the answer covers the side that was asked about too."""
    flipped = {side for side in asked.sides if _flip(side) in offered.sides - asked.sides}
    wants_undone = (asked.undone - asked.wanted) & offered.wanted
    wants_done = (offered.undone - offered.wanted) & asked.wanted
    if not (flipped or wants_undone or wants_done):
        return False
    told = stance(answer)
    return bool(flipped - told.sides or wants_undone - told.undone or wants_done - told.wanted)


def _flip(side: str) -> str:
    return {"a": "b", "b": "a"}[side[0]] + side[1:]


def _has_other_number(asked: Stance, offered: Stance, answer: str) -> bool:
    """The X200 is not the X300."""
    if not offered.numbers - asked.numbers:
        return False
    mine = asked.numbers - offered.numbers
    return bool(mine and mine - stance(answer).numbers)


def _without_prefix(word: str) -> str | None:
    if not word.startswith(_UNDOING_PREFIXES) or _NOT_UNDOING.match(word):
        return None
    rest = word[3:] if word.startswith("dis") else word[2:]
    return (
        rest if len(rest) > 2 and english().get(rest, 0) > 3 and rest not in ("able", "til", "der") else None
    )


def _telling(text: Iterable[str]) -> frozenset[str]:
    return frozenset(stem(word) for word in text if informativeness(word) > 0.6)
