"""From the customer's voice to the organisation's: "my order from you" is "your order from us"."""

from rejoinder.scorers.grammar.lexicon import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    PREPOSITIONS,
    SUBORDINATORS,
    WH_WORDS,
)
from rejoinder.scorers.grammar.tokens import Word, Words, plain

_CUSTOMER = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
    "we": "you", "us": "you", "our": "your", "ours": "yours", "ourselves": "yourselves",
}  # fmt: skip
_ORGANISATION = {
    "you": "we",
    "your": "our",
    "yours": "ours",
    "yourself": "ourselves",
    "yourselves": "ourselves",
}
_AGREEING_WITH_YOU = {"am": "are", "was": "were"}
_BEFORE_SUBJECT = SUBORDINATORS | WH_WORDS | CONJUNCTIONS | {"that", "so"}


def swapped(words: Words, *, you_is_anyone: bool = False) -> list[Word]:
    """Takes words in declarative order. Names and quotations stay."""
    swaps = _CUSTOMER if you_is_anyone else _CUSTOMER | _ORGANISATION
    result: list[Word] = []
    padded = [plain("that"), *words, plain(".")]
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        if word.key in _AGREEING_WITH_YOU and before.key == "i" and result[-1].key == "you":
            result.append(word.respelled(_AGREEING_WITH_YOU[word.key]))
        elif word.key in ("guys", "folks") and before.key == "you":
            continue
        elif word.key not in swaps or word.is_name or _is_other_word(before, word, after):
            result.append(word)
        elif word.key == "you" and _is_object(before, after):
            result.append(word.respelled("us"))
        else:
            result.append(word.respelled(swaps[word.key]))
    return result


def _is_other_word(before: Word, word: Word, after: Word) -> bool:
    """As in "the us open" and "a gold mine"."""
    if word.key == "mine":
        return before.key in ARTICLES or (before.entry.is_noun and before.entry.verb_likeness < 0.5)
    return word.key == "us" and (before.key in ARTICLES or word.text.startswith("US"))


def _is_object(before: Word, after: Word) -> bool:
    if before.key in _BEFORE_SUBJECT or before.text.endswith(",") or after.key in AUXILIARIES:
        return False
    has_verb = bool(after.entry.tags & {"VB", "VBD"}) and after.entry.verb_likeness > 0.3
    return not has_verb or before.key in PREPOSITIONS - {"after", "before", "until", "since", "as"}
