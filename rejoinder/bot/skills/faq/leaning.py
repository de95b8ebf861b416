"""Completes a follow-up, such as "how do I turn it off?", with the subject of the question before."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rejoinder.scorers.words import informativeness, words

_PRONOUN = re.compile(
    r"\b(?:it|them|they|those|these|(?:that|this)(?: one)?(?=\s*(?:$|[?.!,]|(?:costs?|takes?|works?|free|off|on|again"
    r"|back|be|for|in|to|included|available|mean)\b))|(?<=\bget )one|(?<=\bbuy )one)\b(?!')",
    re.IGNORECASE,
)
_EMPTY_IT = re.compile(r"\bit (?:\w+ ){1,2}(?:to|that|if) \w|\bit to \w", re.IGNORECASE)
_CONTINUATION = re.compile(
    r"^\W*(?:(?:and|but|so|then) (?:what about |how about )?|what about |how about )", re.IGNORECASE
)
_BARE_QUESTION = re.compile(
    r"^\W*(?:(?:for )?how(?: (?:much|long|many|soon|often))?|when|where|why|(?:what(?:'s| is) )?(?:the )?(?:price|cost))\W*$",
    re.IGNORECASE,
)
# Up to and including the verb, since the follow-up brings its own.
_FRAME = re.compile(
    r"^.*?\b(?:(?:do|can|could|should|may|will) (?:i|we|you)|(?:want|need|like|how|possible) to) \w+"
    r"(?: (?:on|off|up|out|to|for|from|with))*\b|^(?:how (?:much|long|many)|tell me about)\b",
    re.IGNORECASE,
)
_LIGHT_WORD = re.compile(
    r"does|did|takes?|costs?|much|many|long|offer|where|works?|why|how|should|could|would|need|want|again|off"
    r"|them|those|these|then|also|any|some|there|our|really|still|\w+'\w+"
)
_MOST_OWN_WORDS = 2
_MOST_SUBJECT_WORDS = 5
_TELLING = 0.15


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    needed: bool  # Alone, the follow-up could be about anything.


def complete(follow_up: str, earlier_questions: Iterable[str]) -> Completion | None:
    """`earlier_questions` are the latest first. None for a question that stands alone."""
    if not _leans(follow_up):
        return None
    subject = next(
        (found for text in earlier_questions if not _leans(text) and (found := _subject(text))), None
    )
    if not subject:
        return None
    rest = _CONTINUATION.sub("", follow_up).rstrip("?!. ")
    if _refers_back(rest):
        return Completion(_PRONOUN.sub(lambda _: subject, rest, count=1) + "?", needed=True)
    return Completion(f"{rest} {subject}?", needed=bool(_BARE_QUESTION.match(rest)))


def _leans(text: str) -> bool:
    if len(_telling(text)) > _MOST_OWN_WORDS:
        return False
    return bool(_refers_back(text) or _CONTINUATION.match(text) or _BARE_QUESTION.match(text))


def _refers_back(text: str) -> bool:
    """Not "is it possible to pay by card", nor "my order, where is it"."""
    pronoun = _PRONOUN.search(text)
    if not pronoun or _EMPTY_IT.search(text):
        return False
    return not re.search(r"\b(?:my|the|an?|your) \w", text[: pronoun.start()], re.IGNORECASE)


def _subject(question: str) -> str:
    telling = _telling(_FRAME.sub("", question)) or _telling(question)
    return " ".join(telling[-_MOST_SUBJECT_WORDS:])


def _telling(text: str) -> list[str]:
    return [
        word for word in words(text) if informativeness(word) > _TELLING and not _LIGHT_WORD.fullmatch(word)
    ]
