"""A clause as subject, auxiliary and predicate, from which either polarity can be written."""

from dataclasses import dataclass, replace

from rejoinder.scorers.grammar import subjects
from rejoinder.scorers.grammar.lexicon import AUXILIARIES, DO, HAVE, SUBORDINATORS, inflected
from rejoinder.scorers.grammar.tokens import Word, Words, plain

_TENSES = {"do": "VB", "does": "VBZ", "did": "VBD"}


@dataclass(frozen=True, slots=True)
class Clause:
    subject: Words
    auxiliary: str  # A form of "do" where the declarative has none.
    predicate: Words  # After "do", its verb is bare.
    is_negated: bool = False

    @property
    def verb_place(self) -> int:
        return subjects.past_adverbs(self.predicate, 0)

    @property
    def verb(self) -> str:
        return self.predicate[self.verb_place].key if self.predicate else ""

    def words(self) -> list[Word]:
        """In declarative order."""
        if self.is_negated:
            negated = "cannot" if self.auxiliary == "can" else f"{self.auxiliary} not"
            return [*self.subject, *map(plain, negated.split()), *self.predicate]
        if self.auxiliary not in DO or not self.verb.replace("-", "").isalpha():
            return [*self.subject, plain(self.auxiliary), *self.predicate]
        predicate = list(self.predicate)
        tags = predicate[self.verb_place].entry.tags
        if self.auxiliary != "do" and ("VB" in tags or not tags):  # "Did it got" has its tense already.
            finite = inflected(self.verb, _TENSES[self.auxiliary])
            predicate[self.verb_place] = predicate[self.verb_place].respelled(finite)
        return [*self.subject, *predicate]


def inverted(words: Words) -> Clause | None:
    """Reads "does the base get hot". "Doesn't it" asks the same, but "does it not" is negated."""
    if len(words) < 3 or words[0].key not in AUXILIARIES:
        return None
    auxiliary, rest = words[0].key, words[2 if words[1].key == "n't" else 1 :]
    end = subjects.after_auxiliary(auxiliary, rest)
    return None if end is None else _with_negation(Clause(rest[:end], auxiliary, rest[end:]))


def declarative(words: Words) -> Clause | None:
    """Reads "the base gets hot"."""
    end = subjects.before_verb(words)
    if end is None:
        return None
    place = subjects.past_adverbs(words, end)
    subject, adverbs, verb, rest = words[:end], words[end:place], words[place], words[place + 1 :]
    if _is_auxiliary(verb, rest):
        return _with_negation(Clause(subject, verb.key, [*adverbs, *rest]))
    tags = verb.entry.tags
    is_bare = verb.key == verb.entry.lemma and ("VBD" not in tags or subjects.is_plural(subject))
    auxiliary = "does" if "VBZ" in tags else "do" if is_bare else "did"
    return Clause(subject, auxiliary, [*adverbs, verb.respelled(verb.entry.lemma), *rest])


def before_subordinate(words: Words) -> Words:
    """Up to the first "if" or "when"."""
    return words[: next((n for n, word in enumerate(words) if n and word.key in SUBORDINATORS), len(words))]


def _is_auxiliary(verb: Word, rest: Words) -> bool:
    """Both "have" and "do" are also verbs in their own right."""
    if verb.key not in DO | HAVE or not rest:
        return verb.key in AUXILIARIES
    following = rest[subjects.past_adverbs(rest, 0)].entry
    is_verb = ("VBN" if verb.key in HAVE else "VB") in following.tags and following.verb_likeness > 0.6
    return is_verb or rest[0].key in ("not", "n't")


def _with_negation(clause: Clause) -> Clause:
    for place, word in enumerate(clause.predicate[: clause.verb_place + 1]):
        if word.key in ("not", "n't"):
            predicate = [*clause.predicate[:place], *clause.predicate[place + 1 :]]
            return replace(clause, predicate=predicate, is_negated=True)
    return clause
