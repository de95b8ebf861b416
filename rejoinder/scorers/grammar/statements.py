"""A yes/no question as the statement that a document would make."""

import re
from dataclasses import dataclass, replace
from datetime import date

from rejoinder.scorers.grammar import clauses, voice
from rejoinder.scorers.grammar.clauses import Clause
from rejoinder.scorers.grammar.lexicon import (
    AUXILIARIES,
    DETERMINERS,
    HAVE,
    MODALS,
    PREPOSITIONS,
    PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
    word_set,
)
from rejoinder.scorers.grammar.questions import AUXILIARY, TAG, WH, main_clause_start, questions
from rejoinder.scorers.grammar.tokens import Word, Words, joined, plain, split

_CLAIM_FRAME = re.compile(
    r"(?:is(?:n'?t)? it (?:really |still |also )?(?:true|correct|the case|a fact|possible(?! to| for))"
    r"(?! (?:for|of|in)\b)|(?:is there )?any chance(?! of| to)|am i (?:right|correct)(?: in \w+ing| to \w+)?"
    r"|does (?:that|this) mean|are you (?:sure|saying))[,:]?(?: that)? ",
    re.IGNORECASE,
)
_POSSIBILITY = re.compile(
    r"(?:(?:is it|would it be) possible|(?:is there )?(?:a|any) (?:way|chance))(?: for (?:me|us))? to ",
    re.IGNORECASE,
)
_SECOND_QUESTION = re.compile(
    rf"(?:,|;|\b(?:and|also|but|if so|if not)) (?:(?!which|who){WH}|(?:which|who) {AUXILIARY} i\b"
    rf"|(?!ha){AUXILIARY} (?:i|you|we|it|they|there|the|my|your)\b)(?<!when(?= i ))"
)
_NOT_A_CHOICE = word_set(
    "more less fewer later earlier newer older higher lower above below over under so two"
)
_ONLY_REQUESTS = word_set(
    "help assist tell explain show mind let look check confirm advise recommend describe"
)
_SERVICES = word_set("ship deliver accept take offer match")
_CUSTOMER_ACTS = word_set(
    "use put pay buy wash return boil order get wear leave run connect clean fill drink"
)
_NEGATIVE_WORDS = {"never": "sometimes", "no": "some", "nothing": "something", "nobody": "somebody"}
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_DATE = re.compile(
    rf"(?P<before>\S+) (?:(?:\d\d?\w* )?(?P<month>{_MONTHS.replace(' ', '|')})[a-z]* (?:\d\d?[a-z]* )?)?"
    r"(?P<year>(?:1[5-9]|20)\d\d)\b"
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
        return None if _asks_more(words) or _is_request(clause, message) else _of_clause(lead, clause)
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
    if _is_request(clause, text) or not (is_surely_asked or _stands_alone(clause, words)):
        return None
    return _of_clause(lead, clause)


def _of_clause(lead: Words, clause: Clause) -> Statement:
    def written(clause: Clause) -> str:
        return joined(voice.swapped([*lead, *clause.words()], you_is_anyone=_you_is_anyone(clause)))

    affirmed = _without_negative_word(clause)
    opposite = affirmed or replace(clause, is_negated=not clause.is_negated)
    is_past = clause.auxiliary in ("did", "was", "were", "had") or _has_past_date(
        [*lead, *clause.words()], clause
    )
    return Statement(
        written(_with_some(clause)),
        written(_with_some(opposite)),
        clause.is_negated or bool(affirmed),
        not is_past,
    )


def _without_or_not(words: list[Word]) -> list[Word]:
    return words[:-2] if [word.key for word in words[-2:]] == ["or", "not"] else words


def _before_subordinate(words: Words) -> Words:
    return words[: next((n for n, word in enumerate(words) if n and word.key in SUBORDINATORS), len(words))]


def _asks_more(words: Words) -> bool:
    """It offers a choice, or goes on to a second question."""
    main = _before_subordinate(words)
    pairs = zip(words, words[1:], strict=False)
    return any(
        word.key == "or"
        and not word.is_name
        and (after.key in AUXILIARIES or (n < len(main) and after.key not in _NOT_A_CHOICE))
        for n, (word, after) in enumerate(pairs)
    ) or bool(_SECOND_QUESTION.search(" ".join(word.text.lower() if word.key else "_" for word in words)))


def _is_request(clause: Clause, message: str) -> bool:
    subject, verb = clause.subject[0].key, clause.verb
    keys = [word.key for word in _before_subordinate(clause.predicate)]
    if subject in ("i", "we"):
        return clause.auxiliary in MODALS and (keys[:1] == ["please"] or verb == "ask" or "help" in keys[:3])
    if subject not in ("you", "someone", "somebody", "anyone"):
        return False
    if clause.auxiliary not in ("can", "could", "will", "would"):
        return verb in ("know", "mind", "there")  # "Do you know the price?", "Are you there?"
    if verb in _ONLY_REQUESTS or re.search(r"\b(?:please|pls|kindly)\b", message, re.IGNORECASE):
        return True
    is_personal = any(
        key in ("me", "my", "us", "our", "this", "that", "it") or key[-4:].isdigit() for key in keys
    )
    is_policy = verb in _SERVICES | _CUSTOMER_ACTS or (clause.auxiliary == "will" and verb != "cancel")
    return (is_personal or verb == "cancel" and "the" in keys) and not is_policy


def _you_is_anyone(clause: Clause) -> bool:
    """ "Can you wash it?" and "Do you need an account?" are not about the organisation."""
    keys = [word.key for word in clause.predicate[clause.verb_place :]]
    if clause.subject[0].key != "you" or {"me", "my", "i"} & set(keys):
        return False
    if clause.auxiliary in ("can", "could", "should", "must"):
        return clause.verb in _CUSTOMER_ACTS or clause.auxiliary in ("should", "must")
    return clause.verb in ("need", "get") or keys[:2] in (
        ["have", "to"],
        ["allowed", "to"],
        ["supposed", "to"],
    )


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
    """ "We never close" and "there is no fee", affirmed. None if the clause has no such word."""
    predicate = list(clause.predicate)
    if clause.is_negated:
        return None
    if [word.key for word in predicate[:2]] == ["no", "longer"]:
        return replace(clause, predicate=[plain("still"), *predicate[2:]])
    for place, word in enumerate(predicate[: clause.verb_place + 2]):
        if word.key in _NEGATIVE_WORDS and not word.is_name:
            predicate[place] = word.respelled(_NEGATIVE_WORDS[word.key])
            return replace(clause, predicate=predicate)
    return None


def _with_some(clause: Clause) -> Clause:
    """ "There are any fees" is not English. "You can use any charger" is."""
    place = 0 if clause.subject[0].key == "there" and clause.verb != "be" else clause.verb_place + 1
    predicate = list(clause.predicate)
    if clause.is_negated or clause.auxiliary == "can" or place >= len(predicate):
        return clause
    if predicate[place].key in ("any", "anything", "anyone"):
        predicate[place] = predicate[place].respelled(predicate[place].key.replace("any", "some"))
    return replace(clause, predicate=predicate)


def _has_past_date(words: Words, clause: Clause) -> bool:
    """The present tense is about now even beside a year: "Does the 2019 model fit?"."""
    if clause.auxiliary not in HAVE | {"will"} or any(word.key in ("i", "my", "you") for word in words):
        return False
    today = date.today()
    dates = [
        (int(found["year"]), _MONTHS.split().index(found["month"] or "dec") + 1)
        for found in _DATE.finditer(" ".join(word.key[:40] for word in words))
        if found["before"] not in ("since", "than", "after", "from")
    ]
    return bool(dates) and max(dates) < (today.year, today.month)
