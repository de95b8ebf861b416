"""Where a subject ends: each place is scored by the words on either side, and the best wins."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from rejoinder.scorers.grammar.lexicon import (
    ARTICLES,
    AUXILIARIES,
    BE,
    CONJUNCTIONS,
    DETERMINERS,
    FUNCTION_WORDS,
    HAVE,
    MID_ADVERBS,
    PREPOSITIONS,
    PRONOUNS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
    word_set,
)
from rejoinder.scorers.grammar.tokens import Word, Words, plain

LONGEST_SUBJECT = 16
_NEVER = -100.0
_END = plain(".")
# Verbs of state seldom take -ing, so frequencies mistake them for nouns.
_STATE_VERBS = word_set(
    "cost need want like fit last cover support offer work mean matter count match have use"
)
_TIMES = word_set("week weekend month year morning afternoon evening season time day summer winter")
_TIME_ADVERBS = word_set("today tomorrow tonight yesterday yet anymore again too")
_NOT_CONTENT = FUNCTION_WORDS | _TIME_ADVERBS
_NOT_PLURAL = word_set("this news series")
# The first halves of adjectives that are written as two words: "dishwasher safe".
_COMPOUNDS = {
    "safe": word_set("dishwasher microwave oven freezer food child"),
    "free": word_set("bpa gluten sugar dairy nut lead latex cruelty plastic tax duty interest toll ad hands"),
    "washable": word_set("machine hand"),
    "compatible": word_set("induction backward backwards"),
}
_ALWAYS_COMPOUND = word_set("proof resistant friendly efficient powered operated")

Opening = Callable[[Words, int], float]


def after_auxiliary(auxiliary: str, words: Words) -> int | None:
    """How many of the words after an inverted auxiliary are its subject."""
    if auxiliary in BE:
        return _best_end(words, _opens_complement, auxiliary)
    return _best_end(words, partial(_opens_verb, {"VBN", "VBD"} if auxiliary in HAVE else {"VB"}), auxiliary)


def before_verb(words: Words) -> int | None:
    """How many of a declarative's first words are its subject."""
    return _best_end(words, _opens_finite_verb, "")


def past_adverbs(words: Words, start: int) -> int:
    """The place of the verb in "still usually ship"."""
    while start < len(words) - 1 and _is_mid_adverb(words[start]):
        start += 1
    return start


def _best_end(words: Words, opening: Opening, auxiliary: str) -> int | None:
    words = words[: LONGEST_SUBJECT + 4]
    if len(words) < 2 or not _can_open_subject(words[0]):
        return None
    if words[0].key in SUBJECT_PRONOUNS and words[1].key not in CONJUNCTIONS:
        end = 2 if words[1].key in ("guys", "folks") and len(words) > 2 else 1
        return end if auxiliary or opening(words, end) > _NEVER else None
    best, best_score, so_far = None, -2.5, 0.0
    for end in range(1, min(len(words), LONGEST_SUBJECT + 1)):
        score = (
            so_far + _closes_subject(words, end) + opening(words, end) + _agreement(words[:end], auxiliary)
        )
        if score > best_score:
            best, best_score = end, score
        so_far += _continues_subject(words, end)
    return best


def _at(words: Words, place: int) -> Word:
    return words[place] if 0 <= place < len(words) else _END


def _is_mid_adverb(word: Word) -> bool:
    is_manner = word.key.endswith("ly") and word.entry.is_adverb and not word.entry.is_adjective
    return not word.is_name and (word.key in MID_ADVERBS or word.key == "n't" or is_manner)


def _is_content(word: Word) -> bool:
    return word.is_name or (word is not _END and word.key not in _NOT_CONTENT)


def _is_only_verb(word: Word) -> bool:
    found = word.entry
    return not word.is_name and "VB" in found.tags and found.verb_likeness == 1 and not found.is_noun


def _opens_object(word: Word) -> bool:
    return word.key in DETERMINERS or word.key in PRONOUNS - {"i", "we", "he", "she", "they"}


def _can_open_subject(word: Word) -> bool:
    if word.is_name or word.key in DETERMINERS | PRONOUNS:
        return word.key != "me"
    return _is_content(word) and not _is_only_verb(word) and word.key not in ("be", "been", "n't")


def _closes_subject(words: Words, end: int) -> float:
    last = words[end - 1]
    if last.key.endswith("'s") or last.key in ARTICLES - {"a"} or (last.key == "a" and end == 1):
        return _NEVER
    if last.is_name:
        return 0.0 if words[end].is_name else 0.5
    if last.key in PREPOSITIONS | CONJUNCTIONS | SUBORDINATORS | WH_WORDS | MID_ADVERBS | {"a"}:
        return -4.0
    if last.key in DETERMINERS:  # "this" or "that" on its own.
        return -0.6 if end == 1 else -3.0
    if last.key in SUBJECT_PRONOUNS - {"it"}:  # Its own verb comes next: "the kettle I bought".
        return -4.0
    if last.entry.is_adjective and _at(words, end - 2).key not in SUBJECT_PRONOUNS:
        return -0.5 if last.entry.is_noun else -1.5
    return 0.0


def _continues_subject(words: Words, place: int) -> float:
    """What it costs to take one more word into the subject."""
    word, before = words[place], words[place - 1]
    if word.is_name or word.key == "of":
        return 0.0
    if before.key in SUBJECT_PRONOUNS or before.key in ("to", "that", "who", "which"):
        return -0.1
    if word.key in AUXILIARIES - {"can", "will", "may"}:
        return -6.0
    if word.key in SUBORDINATORS or _is_only_verb(word):
        return -3.0
    if word.key in DETERMINERS - {"that"} and _is_content(before) and not before.entry.tags & {"VBG", "VBD"}:
        return -2.5
    if word.key in PREPOSITIONS or word.key in SUBJECT_PRONOUNS:
        return -0.3
    # Only the last noun of a compound is plural.
    return -0.8 if before.entry.is_plural and not before.is_name and _is_content(word) else -0.2


def is_plural(subject: Words) -> bool:
    if any(word.key == "and" for word in subject):
        return True
    ends = (
        n for n, word in enumerate(subject) if n and word.key in PREPOSITIONS | SUBJECT_PRONOUNS | {"that"}
    )
    head = subject[next(ends, len(subject)) - 1]
    return head.key in ("i", "you", "we", "they", "these", "those") or (
        head.entry.is_plural and head.key not in _NOT_PLURAL
    )


def _agreement(subject: Words, auxiliary: str) -> float:
    if auxiliary in ("do", "are", "were", "have"):
        return 0.0 if is_plural(subject) else -1.2
    return -0.8 if auxiliary in ("does", "is", "was", "has") and is_plural(subject) else 0.0


def _opens_verb(tags: set[str], words: Words, start: int) -> float:
    place = past_adverbs(words, start)
    verb, following = words[place], _at(words, place + 1)
    if not verb.entry.tags & tags:
        return -2.0 if place > start and "VB" in tags and _is_content(verb) else _NEVER
    score = 2.5 * _verb_likeness(verb) + (place > start) + _opens_object(following) - 2.5 * verb.is_name
    if verb.entry.is_noun and verb.entry.lemma not in _STATE_VERBS and not words[start - 1].is_name:
        # It may only be part of a compound: "the gift wrap service costs extra".
        compound = takewhile(_is_content, words[place + 1 : -1][:2])
        score -= any(word.entry.tags & tags and _verb_likeness(word) >= 0.9 for word in compound)
    return score - (following.key == "of") + 2 * (verb.key in ("be", "been"))


def _verb_likeness(word: Word) -> float:
    return max(word.entry.verb_likeness, 0.9 if word.entry.lemma in _STATE_VERBS else 0.0)


def _opens_finite_verb(words: Words, start: int) -> float:
    verb = words[past_adverbs(words, start)]
    if verb.key in AUXILIARIES and not verb.is_name:
        return 4.0
    agreeing = "VB" if is_plural(words[:start]) else "VBZ"
    is_passive = _at(words, start + 1).key == "by"
    return _opens_verb({agreeing} if is_passive else {agreeing, "VBD"}, words, start)


def _opens_complement(words: Words, start: int) -> float:
    """How well what follows "is" could begin here."""
    word, following = words[start], _at(words, start + 1)
    found = word.entry
    if word.key in _COMPOUNDS.get(following.key, ()) or (
        following.key in _ALWAYS_COMPOUND and _is_content(word)
    ):
        return 4.0
    if word.is_name:
        return -1.5
    if _is_mid_adverb(word) or word.key in ("too", "very", "being", "going", "worth"):
        return 3.0
    if word.key in DETERMINERS - {"that"}:
        return 0.0 if following.key in _TIMES else 3.0
    if word.key in PREPOSITIONS:
        return -3.0 if word.key == "of" else 1.0
    if word.key in _NOT_CONTENT:
        return 0.5 if word.key in ("here", "there", "mine", "yours") else -1.5
    is_before_noun = _is_content(following) and (
        not following.entry.is_adverb or following.entry.is_adjective
    )
    if found.is_adjective or "VBN" in found.tags - ({"VBN"} if "VB" in found.tags else set()):
        return (0.8 if is_before_noun else 3.0) - 0.6 * found.is_noun
    if "VBG" in found.tags:
        return 1.0 if is_before_noun else 2.2
    return 0.3 if word.key[:1].isdigit() or word.key[:1] in "$£€" else -0.5
