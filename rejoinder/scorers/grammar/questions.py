"""The part of a message that asks, without the greetings, background and polite frames around it."""

import re
from dataclasses import dataclass

import sentencex

from rejoinder.scorers.grammar import clauses
from rejoinder.scorers.grammar.lexicon import (
    AUXILIARIES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
    entry,
)
from rejoinder.scorers.grammar.tokens import mended, split


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def _one_of(words: frozenset[str]) -> str:
    return rf"(?:{'|'.join(sorted(words))})\b"


AUXILIARY = rf"(?:(?:{'|'.join(sorted(AUXILIARIES))})(?:n'?t)?|can'?t|won'?t)\b"
WH = _one_of(WH_WORDS)
# "Can I" is a question wherever it stands. "Is the" is one only at the start of a clause.
_PERSONAL_INVERSION = (
    rf"(?:{AUXILIARY} (?:i|we|they|he|she)|(?!ha){AUXILIARY} (?:you|u)"
    r"|(?<!problem )(?<!issue )(?<!thing )(?:is|are|does|will) (?:it|there))\b(?!')"
)
_ADVERBIAL = _pattern(rf"{_one_of(PREPOSITIONS | SUBORDINATORS)}|(?:assuming|given|now that)\b")
_RELATIVE = _pattern(r"(?:which|who[ms]?e?)\b")
_ASKING_WH = rf"(?!when (?:i|we|you|it|the|my)\b){WH}"  # "When I pay" is a condition.

_OPENERS = _pattern(
    r"(?:(?:(?:hi|hello|hey)(?: there| team| all| guys)?|good (?:morning|afternoon|evening)|dear \w+"
    r"|ok(?:ay)?|so|and|but"
    r"|also|well|um+|oh|please|pls|sorry|excuse me|thanks|thank you|btw|by the way|out of curiosity"
    r"|(?:i have |i've got |just )?(?:a |one |another )?(?:quick |more |last |silly )?question"
    r"|just (?:checking|to (?:check|confirm|be sure)))(?:[,:;.!]+ | [-–—] | |[.!]*$))+"
)
_CLOSERS = _pattern(r",? (?:please|pls|thanks|thank you|thx|by any chance)(?=[?.!]*$)")
_FRAME = _pattern(
    r"(?:(?:can|could|would|will) (?:you|u|someone|anyone) (?:please |kindly )?"
    r"(?:tell (?:me|us)|let (?:me|us) know|explain(?: to me)?|confirm|check|clarify|advise|say|show me)"
    r"|(?:do|would) you (?:happen to )?know|does any(?:one|body) know|(?:do you have )?any idea"
    r"|(?:i|we)(?:'d| would)? (?:just )?(?:like|love|want|wanted|need) to (?:know|ask|check|find out|confirm)"
    r"|(?:(?:i was|i am|i'?m|we were|we are) )?(?:just )?(?:wondering|curious)|i wonder(?:ed)?"
    r"|(?:can|could|may) i (?:just )?(?:ask|check)|tell me|let me know|explain)"
    rf"(?: please)?[,:]? (?:(?P<whether>if|whether(?: or not)?|that) |(?={WH}|{AUXILIARY}))"
)
_OPENS_QUESTION = _pattern(
    rf"(?:{_one_of(PREPOSITIONS)} )?{_ASKING_WH}"
    rf"|{AUXILIARY} (?!not\b|been\b|\w+ed\b(?! \w+s\b))|any chance\b"
)
_ELLIPTICAL = _pattern(r"(?:\w+n'?t|have|had|am) (?!(?:i|you|u|we|he|she|it|they|there|the|my|your)\b)")
_CLAUSE_START = _pattern(
    rf"(?:[,;:]| [-–—]) | (?=(?:and|but|so) (?:{WH}|i was wondering)|{_PERSONAL_INVERSION})"
    rf"|^(?:in|on|by) \w+ (?={AUXILIARY})"
)
_WH_ANYWHERE = _pattern(rf"\b{_ASKING_WH}")
_TAG_PRONOUN = _one_of(SUBJECT_PRONOUNS)
TAG = _pattern(
    rf"(?:, (?:right|correct|yes|no|true|is that (?:right|correct|true)|{AUXILIARY} {_TAG_PRONOUN})"
    rf"| (?:\w+n'?t {_TAG_PRONOUN}|right(?=\?)))[?.!]*$"
)
_HOW_TO = _pattern(
    r"\bhow (?:(?:exactly|best|else) )?(?:to|(?:do|can|should|would|could|might|shall) (?:i|we|you|u|one)"
    r"|does one|(?:i|we|you) (?:can|could|should)|am i (?:supposed|meant) to)\b(?! know\b)"
    r"|\b(?:what are|what's|what is) the (?:steps|procedure|(?:\w+ )?way (?:to|of))\b"
    r"|\b(?:walk|talk|guide|take) (?:me|us) through\b|\bstep[ -]by[ -]step\b"
    r"|\bwhat (?:do|should) (?:i|we) (?:(?:need|have) to )?do\b"
)
_INSTRUCTIONS = _pattern(r"\b(?:steps?|instructions?|procedure|process|guide|tutorial) (?:to|for|on)\b")
_ASKS_FOR_FACT = _pattern(r"\b(?:who|when|why|how (?:many|much|long))\b")
_WISH = _pattern(
    r"(?:\b(?:i|we)(?:'d like| would like| want| need|(?:'m| am|'re| are) trying) to|\bhelp me(?: to)?) "
    r"(?!(?:know|ask|speak|talk|be|understand|find out|complain|say)\b)(?P<verb>[\w-]+)"
)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    is_reported: bool = False  # It followed "do you know if", and so has a declarative's order.


def questions(message: str) -> list[Question]:
    """One for each sentence that asks."""
    sentences = (
        sentence for line in message.splitlines() for sentence in sentencex.segment("en", mended(line))
    )
    found = [question for sentence in sentences if (question := _question(sentence.strip()))]
    return [question for question in found if any(map(str.isalnum, question.text))]


def core(message: str) -> str:
    """What the message asks, or all of it if nothing stands out."""
    return " ".join(question.text for question in questions(message)) or message


def asks_how_to(message: str) -> bool:
    text = mended(message)
    if _HOW_TO.search(text) or (_INSTRUCTIONS.search(text) and not _ASKS_FOR_FACT.match(core(text))):
        return True
    wish = _WISH.search(text)
    if not wish or "VB" not in entry(wish["verb"].lower()).tags:
        return False
    # "I want to return it. Is that free?" asks something else.
    return all(_WISH.search(asked.text) or "help" in asked.text.lower() for asked in questions(text))


def main_clause_start(question: str) -> int:
    """Where "do I pay" begins in "If I cancel, do I pay?". 0 if nothing leads up to it."""
    if _OPENS_QUESTION.match(question):
        return 0
    return next((start for start in _clause_starts(question) if _OPENS_QUESTION.match(question, start)), 0)


def _clause_starts(sentence: str) -> list[int]:
    """Up to the first question word, since "how long do I have" is one clause."""
    wh_word = _WH_ANYWHERE.search(sentence)
    starts = (boundary.end() for boundary in _CLAUSE_START.finditer(sentence))
    return [start for start in starts if not wh_word or start <= wh_word.start()]


def _past_openers(sentence: str, start: int) -> int:
    openers = _OPENERS.match(sentence, start, start + 100)
    return openers.end() if openers else start


def _question(sentence: str) -> Question | None:
    sentence = _CLOSERS.sub("", sentence[_past_openers(sentence, 0) :])
    untagged = TAG.sub("", sentence)
    for boundary in (0, *_clause_starts(untagged)):
        start = _past_openers(sentence, boundary)
        if frame := _FRAME.match(sentence, start):
            text = sentence[frame.end() :]
            return Question(text.rstrip("?.! ") + "?", is_reported=bool(frame["whether"]))
        if _OPENS_QUESTION.match(untagged, start) and not _is_elliptical(sentence, start):
            return Question(sentence[start:] if _follows_background(sentence, start) else sentence)
    return Question(sentence) if "?" in sentence[-3:] or untagged != sentence else None


def _follows_background(sentence: str, start: int) -> bool:
    """A clause that could stand alone is background. A condition or a phrase belongs to the question."""
    if _ADVERBIAL.match(sentence) or _RELATIVE.match(sentence, start):
        return False
    return clauses.declarative(split(sentence[:start])) is not None


def _is_elliptical(sentence: str, start: int) -> bool:
    """Openings such as "Can't log in" and "Have a nice day" only look like questions."""
    return "?" not in sentence[-3:] and bool(_ELLIPTICAL.match(sentence, start))
