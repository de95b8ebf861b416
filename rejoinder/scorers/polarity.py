"""The small words that turn a request round, which encoders barely notice. English only."""

import re
from dataclasses import dataclass

from rejoinder.scorers.words import english, informativeness, stem, tidy, words

_NEGATION = re.compile(
    r"\b(?:not?|never|without|cannot|unable|(?:ca|do|does|did|wo|is|are|was|has|have|would|could)nt)\b|n't\b"
)
_REFUSAL = re.compile(
    r"""(?:
        \b(?:(?:do|did|would)(?:n'?t|\ not)|no\ longer|never|not)\ (?:really\ |actually\ |even\ )?
          (?:want(?:ed|ing)?|wanna|wish|need|like\ to|interested\ in|looking\ (?:for|to)|trying\ to
            |asking\ (?:about|for))
      | \b(?:not\ to|to\ not) | \brather\ not | \bno\ (?:more|need\ (?:to|for))
      | (?:^|\bplease\ |[,.;!]\ )(?:do(?:n'?t|\ not)|never)
          (?!\ (?:know|understand|see|have|get|got|received?|think|remember|recogni[sz]e|mind|you|i|they)\b)
    )\b(?P<refused>.*?)(?=[,.;!?]|\b(?:but|so|just|because|instead|how|can|what|i)\b|$)""",
    re.VERBOSE,
)
_SWITCH = r"(?:turn|switch)\w* (?:\S+ ){0,4}?"
# Doing, then undoing.
_OPPOSITES = (
    (rf"(?:re-?)?enabl\w+|(?:re-?)?activat\w+|{_SWITCH}on", rf"disabl\w+|de-?activat\w+|{_SWITCH}off"),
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
    r"\b(?:{})\b".format(
        "|".join(f"(?P<a{n}>{doing})|(?P<b{n}>{undoing})" for n, (doing, undoing) in enumerate(_OPPOSITES))
    )
)
_UNDOING = re.compile(r"\b(?:(?:cancel|return|refund|declin|avoid|prevent|eras|clos)\w*|end|skip|rid)\b")
_UNDOING_PREFIX = re.compile(
    r"un(?!less|it|til|der|able)|dis(?!cover|play|charg|count|miss|pos|clos|patch|put|ease)"
    r"|de(?=cod|crypt|regist|select|frost|link|compress)"
)
_NUMBER = re.compile(r"\b(?=([^\W\d_]+)[ -]?(\d+(?:\.\d+)*))")
_QUESTION_KINDS = re.compile(
    r"\b(?:(?P<price>how much|costs?|prices?|fees?)|(?P<time>how (?:long|soon|fast|often)|when|what time)"
    r"|(?P<place>where)|(?P<reason>why|how come)|(?P<person>who)|(?P<number>how many)"
    r"|(?P<method>how (?:do|can|to|should)))\b"
)


@dataclass(frozen=True, slots=True)
class Stance:
    negated: bool
    wanted: frozenset[str]  # Telling stems, outside the refusal.
    refusal: "Stance | None"  # Of what follows "I don't want".
    sides: frozenset[str]  # Of the opposites above: "a0" is enabling, "b0" is disabling.
    undone: frozenset[str]  # "lock" for "unlock".
    undoes: bool
    numbers: frozenset[tuple[str, str]]  # Each with the word before it: ("iphone", "12").
    kinds: frozenset[str]

    def is_opposite_of(self, other: "Stance") -> bool:
        """One is about enabling or locking, and the other only about disabling or unlocking."""
        flipped = {_flip(side) for side in self.sides - other.sides} & other.sides
        undone = (self.undone - other.undone) & other.wanted
        done = (other.undone - self.undone) & (self.wanted - other.wanted)
        return bool(flipped or undone or done)


def stance(text: str) -> Stance:
    text = tidy(text).lower()
    refused = " ".join(match["refused"] for match in _REFUSAL.finditer(text))
    return _stance(text, without_refusal(text), _stance(refused, refused)) if refused else _stance(text, text)


def without_refusal(text: str) -> str:
    return _REFUSAL.sub(" ", text.lower())


def conflicts(asked: Stance, offered: list[Stance], answer: str) -> bool:
    """Whether a question rules out an entry, given the entry's phrasings, nearest first, and its answer."""
    if asked.refusal:
        return not any(each.refusal for each in offered) and _is_refused(asked, asked.refusal, offered[0])
    if _has_other_number(asked, offered, answer):
        return True
    if any(asked.sides & each.sides or asked.undone & each.undone for each in offered):
        return False
    return 2 * sum(_is_opposite(asked, each, answer) for each in offered) >= len(offered)


def _stance(text: str, wanted: str, refusal: Stance | None = None) -> Stance:
    wanted_words = words(wanted)
    sides = frozenset(str(match.lastgroup) for match in _SIDE.finditer(text))
    undone = frozenset(stem(rest) for word in wanted_words if (rest := _without_prefix(word)))
    return Stance(
        negated=bool(_NEGATION.search(text)),
        wanted=frozenset(stem(word) for word in wanted_words if informativeness(word) > 0.6),
        refusal=refusal,
        sides=sides,
        undone=undone,
        undoes=bool(undone or _UNDOING.search(text)) or any(side[0] == "b" for side in sides),
        numbers=frozenset(_NUMBER.findall(text)),
        kinds=frozenset(str(match.lastgroup) for match in _QUESTION_KINDS.finditer(text)),
    )


def _is_refused(asked: Stance, refusal: Stance, offered: Stance) -> bool:
    """Not wanting X rules out getting X. Not wanting to cancel X rules out cancelling it."""
    if offered.wanted & (asked.wanted - refusal.wanted):
        return False
    return refusal.undoes == offered.undoes and bool(refusal.wanted & offered.wanted)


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


def _has_other_number(asked: Stance, offered: list[Stance], answer: str) -> bool:
    """The X200 is not the X300. A number that differs between an entry's phrasings is only an example."""
    if not asked.numbers:
        return False
    defining = frozenset.intersection(*(each.numbers for each in offered))
    places = {before for before, _ in defining - asked.numbers}
    others = {number for before, number in asked.numbers - defining if before in places}
    return bool(others and others - set(re.findall(r"\d+(?:\.\d+)*", answer)))


def _without_prefix(word: str) -> str | None:
    prefix = _UNDOING_PREFIX.match(word)
    rest = word[prefix.end() :] if prefix else ""
    return rest if len(rest) > 2 and english().get(rest, 0) > 3 else None
