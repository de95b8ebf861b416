"""The texts that a question may stand for: "how do I turn it off?" borrows from the question before."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rejoinder.scorers.polarity import without_refusal
from rejoinder.scorers.words import WORD, informativeness

_PRONOUN = re.compile(
    r"\b(?:it|them|they|those|these|(?<=\bget )one|(?<=\bbuy )one|(?<!is )(?<!are )there(?=\W*$)"
    r"|(?:that|this)(?: one)?"
    r"(?=\s*(?:$|[?.!,]|(?:costs?|takes?|works?|free|off|on|again|back|be|for|in|to|included|mean)\b)))\b(?!')"
)
_EMPTY_IT = re.compile(r"\bit (?:\w+ ){0,2}(?:to|that|if) \w")
_OWN_SUBJECT = re.compile(r"\b(?:my|the|an?|your) \w")
_CONTINUATION = re.compile(r"^\W*(?:(?:and|but|so|then) )?(?:what|how) about |^\W*(?:and|but|so|then) ")
_BARE_QUESTION = re.compile(
    r"\W*(?:(?:for )?how(?: (?:much|long|many|soon|often))?|when|where|why"
    r"|(?:what(?:'s| is) )?(?:the )?(?:price|cost))\W*"
)
# Up to and including the verb, since the follow-up brings its own.
_FRAME = re.compile(
    r"\b(?:(?:do|can|could|should|may|will) (?:i|we|you)|(?:want|need|like|how|possible) to) \w+"
    r"(?: (?:on|off|up|out))?\b|\btell me about\b"
)
_LIGHT_WORD = re.compile(
    r"does|did|takes?|costs?|much|many|long|offer|where|works?|why|how|should|could|would|need|want|again"
    r"|off|them|those|these|then|also|any|some|there|our|really|still|\w+'\w+"
)
_QUESTION_WORD = re.compile(r"(?:how|what|when|where|why|who|which|is|are|does|do|can|i|my)\b")
_WANTS_INSTEAD = re.compile(r"\b(?:want|need|like|just|instead|rather)\b")
MESSAGES_RECALLED = 8
_MOST_OWN_WORDS = 2
_MOST_SUBJECT_WORDS = 5
_TELLING = 0.15


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    borrows_subject: bool = False


def readings(text: str, earlier_questions: Iterable[str]) -> list[Reading]:
    """The likeliest meaning first. `earlier_questions` are the latest first."""
    lowered = text.lower()
    if _leans(lowered):
        for earlier in map(str.lower, earlier_questions):
            if not _leans(earlier) and (subject := _subject(earlier)):
                return _completions(text, earlier, subject)
    # "I don't want a refund, I want an exchange" sits nearer to refunds than it should.
    wanted = without_refusal(lowered)
    if wanted != lowered and _WANTS_INSTEAD.search(wanted) and _telling(wanted):
        return [Reading(text), Reading(re.sub(r"^\W*i\b\W*(?=i\b)|^\W+", "", wanted))]
    return [Reading(text)]


def _completions(text: str, earlier: str, subject: list[re.Match[str]]) -> list[Reading]:
    topic = " ".join(word.group() for word in subject)
    rest = _CONTINUATION.sub("", text.lower()).rstrip("?!. ")
    if _refers_back(rest):
        return [Reading(_PRONOUN.sub(topic, rest, count=1) + "?", borrows_subject=True)]
    extended = Reading(f"{rest} {topic}?", borrows_subject=True)
    if _BARE_QUESTION.fullmatch(rest):
        return [extended]
    if _FRAME.search(rest) or _QUESTION_WORD.match(rest):
        return [Reading(text), extended]
    # "How long does a refund take?", then "And delivery?"
    swapped = earlier[: subject[0].start()] + rest + earlier[subject[-1].end() :]
    return [Reading(swapped), extended, Reading(text)]


def _leans(text: str) -> bool:
    if len(_telling(text)) > _MOST_OWN_WORDS:
        return False
    return bool(_refers_back(text) or _CONTINUATION.match(text) or _BARE_QUESTION.fullmatch(text))


def _refers_back(text: str) -> bool:
    """Not "is it possible to pay by card", nor "my order, where is it"."""
    pronoun = _PRONOUN.search(text)
    return bool(pronoun and not _EMPTY_IT.search(text) and not _OWN_SUBJECT.search(text, 0, pronoun.start()))


def _subject(question: str) -> list[re.Match[str]]:
    frame = _FRAME.search(question)
    return (_telling(question, frame.end() if frame else 0) or _telling(question))[-_MOST_SUBJECT_WORDS:]


def _telling(text: str, start: int = 0) -> list[re.Match[str]]:
    return [
        word
        for word in WORD.finditer(text, start)
        if informativeness(word.group()) > _TELLING and not _LIGHT_WORD.fullmatch(word.group())
    ]
