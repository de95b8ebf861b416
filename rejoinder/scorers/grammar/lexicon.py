"""What part of speech a word can be, from a dictionary and word frequencies. Words are in lower case."""

import re
from dataclasses import dataclass
from functools import lru_cache

import lemminflect
from lemminflect.core.InflectionRules import InflectionRules

from rejoinder.scorers.words import english


def word_set(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


BE = word_set("am is are was were")
DO = word_set("do does did")
HAVE = word_set("have has had")
MODALS = word_set("can could will would shall should may might must")
AUXILIARIES = BE | DO | HAVE | MODALS
WH_WORDS = word_set("what which who whom whose when where why how")
SUBJECT_PRONOUNS = word_set("i you we he she it they there")
PRONOUNS = SUBJECT_PRONOUNS | word_set(
    """me us him them mine yours ours myself yourself ourselves itself himself herself themselves
    anyone anybody anything someone somebody something everyone everybody everything nobody nothing"""
)
ARTICLES = word_set("a an the my your our their its every no")  # Those that cannot stand without a noun.
DETERMINERS = ARTICLES | word_set("his her this that these those any some all each both another either")
PREPOSITIONS = word_set(
    """about above across after against along among around as at before behind below between beyond by despite
    down during for from in inside into near of off on onto out outside over per since than through throughout
    to towards under until up upon via with within without"""
)
SUBORDINATORS = word_set("if when whenever because unless once while although though whether")
CONJUNCTIONS = word_set("and or but nor &")
# Those that stand between a subject and its verb.
MID_ADVERBS = word_set(
    "not never also still ever always already even just only really now often currently"
) | {"no longer"}
FUNCTION_WORDS = frozenset().union(
    AUXILIARIES, WH_WORDS, PRONOUNS, DETERMINERS, PREPOSITIONS, SUBORDINATORS, CONJUNCTIONS, MID_ADVERBS
) | word_set("please so too very enough yet then here hi hello thanks")

_PREFIXED = re.compile(r"(.+-|de|re|un|dis|pre|over|auto)([a-z]{4,})")


@dataclass(frozen=True, slots=True)
class Entry:
    """An unknown word is a noun."""

    verb_likeness: float = 0.0  # From 0 for "toaster" to 1 for "include".
    lemma: str = ""  # Of the verb.
    tags: frozenset[str] = (
        frozenset()
    )  # Of the verb: VB "eat", VBZ "eats", VBD "ate", VBN "eaten", VBG "eating".
    is_noun: bool = False
    is_plural: bool = False
    is_adjective: bool = False
    is_adverb: bool = False


@lru_cache(maxsize=20_000)
def entry(word: str) -> Entry:
    if word in FUNCTION_WORDS - DO - HAVE:
        return Entry(is_adverb=word in MID_ADVERBS)
    lemmas = lemminflect.getAllLemmas(word) or _guessed_lemmas(word)
    verbs = lemmas.get("VERB", ())
    lemma = max(verbs, key=lambda verb: english().get(verb, 0.0), default="")  # "Found" is mostly of "find".
    tags = {tag for verb in verbs for tag, spellings in _forms(verb).items() if word in spellings}
    if tags & {"VBD", "VBN"} and word.endswith(("ed", "got")):
        tags |= {"VBD", "VBN"}
    is_ambiguous = bool(lemmas.keys() - {"VERB", "AUX"})
    return Entry(
        verb_likeness=(_use_as_verb(lemma) if is_ambiguous else 1.0) if lemma else 0.0,
        lemma=lemma,
        tags=frozenset(tags),
        is_noun="NOUN" in lemmas,
        is_plural=word in ("people", "police") or any(noun != word for noun in lemmas.get("NOUN", ())),
        is_adjective="ADJ" in lemmas,
        is_adverb="ADV" in lemmas,
    )


def inflected(verb: str, tag: str) -> str:
    return _forms(verb)[tag][0]


def noun_likeness(word: str) -> float:
    """1 for "toaster" and unknown words, 0 for "quickly", "the" and "buy", and in between for "ship"."""
    word = word.lower()
    found = entry(word)
    if "VBG" in found.tags:  # "Shipping" names a thing as often as an act.
        return 0.5
    if word in FUNCTION_WORDS or not found.is_noun:
        return 0.0
    return (1 - found.verb_likeness) * (0.5 if found.is_adjective else 1.0)


def _guessed_lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By the affixes of a word that the dictionary lacks."""
    if re.search(r"..(?:[ai]ble|less|proof|ful|ous|-(?:free|safe|friendly|resistant|only|\w+ed))$", word):
        return {"ADJ": (word,)}
    if (parts := _PREFIXED.fullmatch(word)) and (roots := lemminflect.getAllLemmas(parts[2], "VERB")):
        verbs = (str(parts[1] + roots["VERB"][0]),)
        return {"VERB": verbs, "NOUN": (word,)} if "-" in word else {"VERB": verbs}
    return {"NOUN": (re.sub(r"(?<=[^sui'])s$", "", word),)}


@lru_cache(maxsize=20_000)
def _forms(verb: str) -> dict[str, tuple[str, ...]]:
    known = lemminflect.getAllInflections(verb, "VERB")
    if not known and (parts := _PREFIXED.fullmatch(verb)):
        known = {tag: (parts[1] + spellings[0],) for tag, spellings in _forms(parts[2]).items()}
    third, past, gerund = InflectionRules.buildRegVerb(verb)
    regular = {
        "VB": (verb,),
        "VBZ": (third,),
        "VBD": (past,),
        "VBN": known.get("VBD", (past,)),
        "VBG": (gerund,),
    }
    return {tag: known.get(tag, spellings) for tag, spellings in regular.items()}


def _use_as_verb(verb: str) -> float:
    """From 0 to 1. A verb is often met with -ed and -ing, and a noun bare or with -s."""
    bare, third, past, gerund = (
        english().get(inflected(verb, tag), 1.5) for tag in ("VB", "VBZ", "VBD", "VBG")
    )
    # The rarer form counts for more, since the other may be a word of its own: "based", "building".
    verbal = 0.65 * min(past, gerund) + 0.35 * max(past, gerund)
    return min(max(1 + ((verbal - bare) + 0.7 * min(verbal - third, 1.0)) / 2.4, 0.0), 1.0)
