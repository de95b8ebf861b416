"""What a question mentions and a text does not, which is how an answer about something else shows."""

import re
from collections.abc import Container
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from rejoinder.scorers.grammar.lexicon import noun_likeness
from rejoinder.scorers.polarity import stance
from rejoinder.scorers.words import WORD, informativeness, stem, tidy, words

YEAR = re.compile(r"(?<![\d.,])(?:1[5-9]|20)\d\d(?!\d)")
_MODEL = re.compile(r"\b([^\W\d_]{1,12})([ -]?)(\d{1,5}(?:\.\d{1,3})*[^\W\d_]{0,2})\b")
_TOKEN = re.compile(r"[\w']+|[$€£¥%]")
_FILLER = frozenset(["a", "an", "the", "that", "has", "have"])
_DOUBT = re.compile(
    r"not?|never|without|\w+n't|den[iy]\w*|false\w*|rumou?r\w*|if|whether|until|except|\W|\d.*"
)
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(value) for value, word in enumerate(_SMALL_NUMBERS.split())}
_TELLING, _UNCOMMON = 0.4, 1.5
_FRAMING = re.compile(
    r"how|what|when|where|wh[oy]m?|which|whose|does|did|much|many|long|often|kind|type|name|called|happens?"
    r"|please|tell|true|able|actually|really|still|\w+'\w+"
)


@dataclass(frozen=True, slots=True)
class Term:
    stem: str
    weight: float
    as_noun: float
    is_name: bool
    is_number: bool


def terms(question: str) -> list[Term]:
    """Its telling words. A capital marks a name only where other words have none."""
    typed = WORD.findall(tidy(question))
    has_case = sum(word[0].islower() for word in typed) >= len(typed) / 4
    found = {}
    for at, word in enumerate(typed):
        plain = _plain(word.lower())
        is_number = any(map(str.isdigit, plain)) and plain != "1"
        is_name = has_case and at > 0 and word[0].isupper() and len(plain) > 1 and "'" not in plain
        weight = max(informativeness(plain), 1.5 * (is_name or is_number))
        if weight > _TELLING and not _FRAMING.fullmatch(plain):
            found[stem(plain)] = Term(stem(plain), weight, noun_likeness(plain), is_name, is_number)
    return list(found.values())


def stems(text: str) -> set[str]:
    return {stem(_plain(word)) for word in words(text)}


def gaps(
    asked: list[Term], sentence: str, context: str, named: Container[str], known: Container[str]
) -> list[float]:
    """`context` is all around the sentence. `named` are the stems of all titles, and `known` of all texts."""
    near = stems(sentence)
    around = near | stems(context)
    total = sum(each.weight for each in asked) or 1.0
    lacking = [each for each in asked if each.stem not in around]
    nouns = [(each.weight * each.as_noun, each.stem) for each in lacking if not each.is_number]
    return [
        sum(each.weight for each in asked if each.stem not in near) / total,
        sum(each.weight for each in lacking) / total,
        min(total - sum(each.weight for each in lacking), 10),
        float(not lacking),
        max((weight for weight, _ in nouns), default=0),
        max((weight for weight, word in nouns if word in named), default=0),
        max((weight for weight, word in nouns if word not in known), default=0),
        float(any(each.is_name for each in lacking)),
        float(any(each.is_name and each.stem not in near for each in asked)),
        float(any(each.is_number for each in lacking)),
        float(any(each.is_number and each.stem not in near for each in asked)),
    ]


def turned_round(question: str, sentence: str) -> list[float]:
    """Whether each is negated, and whether one is about doing what the other is about undoing."""
    asked, told = stance(question), stance(sentence)
    return [float(asked.negated), float(told.negated), float(asked.is_opposite_of(told))]


def names_another(question: str, context: str) -> bool:
    """The question is about 2024 or the K3, and the text is about 2025 or the K2 alone."""
    years, told_years = set(YEAR.findall(question)), set(YEAR.findall(context))
    if years and told_years and not years & told_years:
        return True
    told = {(series.lower(), number.lower()) for series, _, number in _MODEL.findall(context)}
    return any(
        (series.lower(), number.lower()) not in told and any(series.lower() == each for each, _ in told)
        for series, space, number in _MODEL.findall(question)
        if space != " " or not series.islower() or informativeness(series) > 2
    )


def lacks_a_thing(question: str, context: str) -> bool:
    """A name, or an uncommon noun."""
    told = stems(context)
    return any(
        each.stem not in told and (each.is_name or each.weight * each.as_noun > _UNCOMMON)
        for each in terms(question)
    )


def tell_the_same(one: str, other: str) -> bool:
    """Whether two near-equal texts differ only in filler, or in a credit at either end."""
    first, second = (_TOKEN.findall(tidy(text).lower()) for text in (one, other))
    dropped: list[str] = []
    added: list[str] = []
    for edit in Indel.opcodes(first, second):
        if edit.tag != "equal":
            is_dropped = edit.tag == "delete"
            text, start, end = (
                (first, edit.src_start, edit.src_end)
                if is_dropped
                else (second, edit.dest_start, edit.dest_end)
            )
            if changed := [word for word in text[start:end] if word not in _FILLER]:
                if (start > 0 and end < len(text)) or any(map(_DOUBT.fullmatch, changed)):
                    return False
                (dropped if is_dropped else added).extend(changed)
    return not (dropped and added)


def _plain(word: str) -> str:
    word = word.removesuffix("'s")
    return _DIGITS.get(word, word)
