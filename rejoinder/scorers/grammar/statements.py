"""A yes/no question as the statement that a document would make."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from rejoinder.scorers.grammar import clauses, voice
from rejoinder.scorers.grammar.addressing import is_request, you_is_anyone
from rejoinder.scorers.grammar.clauses import Clause
from rejoinder.scorers.grammar.lexicon import (
    AUXILIARIES,
    DETERMINERS,
    MODALS,
    PREPOSITIONS,
    PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
    word_set,
)
from rejoinder.scorers.grammar.questions import AUXILIARY, TAG, WH, main_clause_start, questions
from rejoinder.scorers.grammar.tokens import Word, Words, joined, split

_CLAIM_FRAME = re.compile(
    r"(?:is(?:n'?t)? it (?:really |still |also )?(?:true|correct|the case|a fact|possible(?! to| for))"
    r"(?! (?:for|of|in)\b)|(?:is there )?any chance(?! of| to)|am i (?:right|correct)(?: in \w+ing| to \w+)?"
    r"|does (?:that|this) mean|are you (?:sure|saying))[,:]?(?: that)? ",
    re.IGNORECASE,
)
_POSSIBILITY = re.compile(
    r"(?:(?:is it|would it be) possible|(?:is there )?(?:a|any) (?:way|chance))"
    r"(?: for (?:me|us))? to ",
    re.IGNORECASE,
)
_SECOND_QUESTION = re.compile(
    rf"(?:,|;|\b(?:and|also|but|if so|if not)) (?:(?!which|who){WH}|(?:which|who) {AUXILIARY} i\b"
    rf"|(?!ha){AUXILIARY} (?:i|you|we|it|they|there|the|my|your)\b)(?<!when(?= i ))"
)
_NOT_A_CHOICE = word_set("more less fewer later earlier newer older higher lower above below over under so")
_NEGATIVE_WORDS = {
    "never": "sometimes",
    "no longer": "still",
    "no": "some",
    "nothing": "something",
    "nobody": "somebody",
}
_ANY = word_set("any anything anyone anybody")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_DATE = re.compile(
    rf"(?<!\S)(?P<before>\S+) (?:(?:\d\d?\w* )?(?P<month>{_MONTHS.replace(' ', '|')})\w* (?:\d\d?\w* )?)?"
    r"(?P<year>(?:1[5-9]|20)\d\d)\b(?! (?:model|version|edition|range))"
)


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    opposite: str | None  # None if no verb was found.
    is_negative: bool
    is_about_now: bool  # False where later news cannot change the answer.


def statement(message: str) -> Statement | None:
    """None unless the message is one yes/no question. A choice or a request to act is none."""
    asked = questions(message)
    if len(asked) != 1:
        return None
    question = asked[0]
    untagged = TAG.sub("", question.text)
    start = main_clause_start(untagged)
    lead, main = split(untagged[:start]), untagged[start:]
    if lead:
        lead[-1] = replace(lead[-1], text=f"{lead[-1].text.rstrip(';:')},")
    if frame := _POSSIBILITY.match(main):
        main = f"can I {main[frame.end() :]}"
    elif frame := _CLAIM_FRAME.match(main):
        return _of_claim(lead, main[frame.end() :], is_surely_asked=True)
    words = _without_or_not(split(main))
    if not words or words[0].key in WH_WORDS:
        return None
    if words[0].key in AUXILIARIES and (clause := clauses.inverted(words)):
        return None if _asks_more(words) or is_request(clause, message) else _of_clause(lead, clause)
    return _of_claim(lead, main, is_surely_asked=question.is_reported or untagged != question.text)


def _of_claim(lead: Words, text: str, *, is_surely_asked: bool) -> Statement | None:
    """For a question in a declarative's order."""
    words = _without_or_not(split(text))
    if not words or _asks_more(words):
        return None
    if words[0].key in PREPOSITIONS | SUBORDINATORS:
        end = next((n + 1 for n, word in enumerate(words) if word.text.endswith(",")), 0)
        lead, words = [*lead, *words[:end]], words[end:]
    clause = clauses.declarative(words)
    if clause is None:
        if not is_surely_asked or len(words) < 2:
            return None
        is_negative = any(word.key in ("not", "n't", *_NEGATIVE_WORDS) for word in words)
        return Statement(joined(voice.swapped([*lead, *words])), None, is_negative, is_about_now=True)
    if is_request(clause, text) or not (is_surely_asked or _stands_alone(clause, words)):
        return None
    return _of_clause(lead, clause)


def _of_clause(lead: Words, clause: Clause) -> Statement:
    def written(clause: Clause) -> str:
        return joined(voice.swapped([*lead, *clause.words()], you_is_anyone=you_is_anyone(clause)))

    affirmed = _without_negative_word(clause)
    opposite = affirmed or replace(clause, is_negated=not clause.is_negated)
    is_past = clause.auxiliary in ("did", "was", "were", "had") or _has_past_date([*lead, *clause.predicate])
    return Statement(
        written(_with_some(clause)),
        written(_with_some(opposite)),
        clause.is_negated or bool(affirmed),
        not is_past,
    )


def _without_or_not(words: list[Word]) -> list[Word]:
    return words[:-2] if [word.key for word in words[-2:]] == ["or", "not"] else words


def _asks_more(words: Words) -> bool:
    """It offers a choice, or goes on to a second question."""
    main = clauses.before_subordinate(words)
    return any(
        word.key == "or"
        and not word.is_name
        and (after.key in AUXILIARIES or (n < len(main) and after.key not in _NOT_A_CHOICE))
        for n, (word, after) in enumerate(pairwise(words))
    ) or bool(_SECOND_QUESTION.search(" ".join(word.text.lower() if word.key else "_" for word in words)))


def _stands_alone(clause: Clause, words: Words) -> bool:
    """Whether a question mark is enough to make it a claim. "Shipping costs to Norway?" is a topic."""
    first = clause.subject[0].key
    if not clause.predicate or any(word.key in WH_WORDS - {"when"} for word in words):
        return False
    if first in ("i", "we"):  # "I need a refund?" tells us something.
        return clause.auxiliary in MODALS and not clause.is_negated
    verb = words[len(clause.subject)]
    is_sure_verb = verb.key in AUXILIARIES or not verb.entry.is_noun
    return first in PRONOUNS or is_sure_verb or (first in DETERMINERS and len(clause.predicate) > 1)


def _without_negative_word(clause: Clause) -> Clause | None:
    """Affirms "we never close" or "there is no fee". None if the clause has no such word."""
    predicate = list(clause.predicate)
    if clause.is_negated:
        return None
    for place, word in enumerate(predicate[: clause.verb_place + 2]):
        if word.key in _NEGATIVE_WORDS and not word.is_name:
            predicate[place] = word.respelled(_NEGATIVE_WORDS[word.key])
            return replace(clause, predicate=predicate)
    return None


def _with_some(clause: Clause) -> Clause:
    """Some words need a question or a negation: "There are some fees", but "You can use any charger"."""
    if clause.is_negated or clause.auxiliary == "can":
        return clause
    place = 0 if clause.subject[0].key == "there" and clause.verb != "be" else clause.verb_place + 1
    predicate = _some_at(clause.predicate, place)
    if predicate and predicate[-1].key == "yet":
        predicate[-1] = predicate[-1].respelled("already")
    return replace(clause, subject=_some_at(clause.subject, 0), predicate=predicate)


def _some_at(words: Words, place: int) -> list[Word]:
    return [
        word.respelled(word.key.replace("any", "some")) if n == place and word.key in _ANY else word
        for n, word in enumerate(words)
    ]


def _has_past_date(words: Words) -> bool:
    if any(
        word.key in ("i", "my") for word in words
    ):  # "Can I return what I bought in 2020?" asks about now.
        return False
    today = date.today()
    dates = [
        (int(found["year"]), _MONTHS.split().index(found["month"] or "dec") + 1)
        for found in _DATE.finditer(" ".join(word.key for word in words))
        if found["before"] not in ("since", "than", "from")
    ]
    return bool(dates) and max(dates) < (today.year, today.month)
