"""A wh-question and its short answer as one declarative."""

from dataclasses import replace

from rejoinder.scorers.grammar import clauses, subjects
from rejoinder.scorers.grammar.clauses import Clause
from rejoinder.scorers.grammar.lexicon import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    DO,
    FUNCTION_WORDS,
    PREPOSITIONS,
    PRONOUNS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
    word_set,
)
from rejoinder.scorers.grammar.tokens import Word, Words, joined, mended, plain, split

_ADJUNCTS = word_set("when where why how")
_TIME_CLAUSES = SUBORDINATORS | word_set("after before until during since")
_MOTION = word_set("go come move travel walk run drive fly take bring send ride return")
_NEEDS_NO_PREPOSITION = (
    PREPOSITIONS
    | SUBORDINATORS
    | word_set(
        "home there here upstairs downstairs nowhere next last yesterday today tomorrow every never always"
    )
)
_PARTICLES = word_set("up out off down")
_LONGEST_WH_PHRASE = 8


def answered(question: str, answer: str) -> str:
    """Makes "Jessie left." of "Who left?" and "Jessie". Failing that, one follows the other."""
    words, reply = split(question), split(answer)
    starts = [n for n, word in enumerate(words) if word.key in WH_WORDS and _opens_clause(words, n)]
    if starts and reply and not any(word.key and word.text.endswith("?") for word in words):
        lead, asked = words[: starts[-1]], words[starts[-1] :]
        if declarative := _filled(asked, _mid_sentence(reply, words)):
            return joined([*lead, *declarative])
    return f"{mended(question)} {mended(answer)}".strip()


def _opens_clause(words: Words, place: int) -> bool:
    if place == 0:
        return True
    is_after_comma = words[place - 1].text.endswith(",") and words[0].key not in WH_WORDS - {"when"}
    return is_after_comma and not words[place].is_name


def _mid_sentence(reply: Words, question: Words) -> list[Word]:
    """Without the capital that only marks the answer's start. One that may be a name's stays."""
    first = reply[0]
    found = first.entry
    may_be_name = any(word.is_name for word in reply[1:2]) or any(
        word.key in ("who", "whose", "name", "called") or (word.is_name and word.key == first.key)
        for word in question
    )
    is_common = not may_be_name and (found.tags or found.is_adjective or found.is_adverb)
    if is_common or first.key in FUNCTION_WORDS - {"i", "will", "may", "us"}:
        return [replace(first, text=first.text[0].lower() + first.text[1:]), *reply[1:]]
    return list(reply)


def _filled(asked: Words, reply: Words) -> Words | None:
    end = _wh_phrase_end(asked)
    if end is None:
        return None
    wh, rest = asked[:end], asked[end:]
    reply = _with_counted_noun(wh, reply)
    is_adjunct = wh[0].key in _ADJUNCTS and not _counts(wh)
    if not is_adjunct and _asks_for_subject(rest):
        return [*reply, *rest]
    clause = _clause(rest, is_adjunct)
    if clause is None:
        return None
    if rest[1].key == "n't":
        clause = replace(clause, is_negated=True)
    if wh[0].key == "why":
        has_link = reply[0].key in ("because", "to", "so", "for", "since", "in")
        link = "" if has_link else "because" if clauses.declarative(reply) else "because of"
        return [*clause.words(), *map(plain, link.split()), *reply]
    if _is_sentence(reply, clause.subject):
        return None
    predicate, gap = clause.predicate, _gap(clause, is_adjunct)
    if wh[0].key == "what" and gap and predicate[gap - 1].key in ("do", "doing") and reply[0].entry.tags:
        # The answer brings its own verb.
        if gap == 1 and clause.auxiliary in DO and "VB" not in reply[0].entry.tags:
            return [*clause.subject, *reply, *predicate[gap:]]
        return replace(clause, predicate=[*predicate[: gap - 1], *reply, *predicate[gap:]]).words()
    if reply[0].key not in _NEEDS_NO_PREPOSITION and not (gap and predicate[gap - 1].key in PREPOSITIONS):
        reply = [*_preposition(wh[0].key, clause, reply), *reply]
    return replace(clause, predicate=[*predicate[:gap], *reply, *predicate[gap:]]).words()


def _is_sentence(reply: Words, subject: Words) -> bool:
    """An answer such as "She went home" fits no gap."""
    has_subject = reply[0].key in SUBJECT_PRONOUNS or reply[0].key == subject[0].key not in DETERMINERS
    return has_subject and clauses.declarative(reply) is not None


def _counts(wh: Words) -> bool:
    return len(wh) > 1 and wh[0].key == "how" and wh[1].key in ("many", "much")


def _wh_phrase_end(asked: Words) -> int | None:
    """How many words "what kind of cake" or "who" has."""
    if len(asked) < 2:
        return None
    if asked[0].key in ("who", "whom", "when", "where", "why") and asked[1].key != "else":
        return 1
    second = asked[1].entry
    if asked[0].key == "what" and second.tags & {"VBD", "VBZ"} and not second.is_noun:
        return 1
    for place, word in enumerate(asked[:_LONGEST_WH_PHRASE]):
        is_past = place > 1 and "VBD" in word.entry.tags and not word.entry.is_noun
        if (word.key in AUXILIARIES or is_past) and not word.is_name:
            return place
    end = subjects.before_verb([plain("the"), *asked[1:]])
    return end or (1 if "VBZ" in second.tags else None)


def _with_counted_noun(wh: Words, reply: Words) -> Words:
    """Makes "three apples" of "how many apples" and "three"."""
    if _counts(wh) and len(reply) == 1:
        return [*reply, *wh[2:]]
    return reply


def _asks_for_subject(rest: Words) -> bool:
    if rest[0].key not in AUXILIARIES or len(rest) == 1:
        return True
    following = rest[subjects.past_adverbs(rest, 1)]
    if following.is_name or following.key in PRONOUNS:
        return False
    if rest[0].key in BE:
        found = following.entry
        is_last = following is rest[-1] or not rest[-1].entry.is_noun or rest[2].key in FUNCTION_WORDS
        is_described = found.is_adjective and is_last
        return following.key in PREPOSITIONS or is_described or bool(found.tags & {"VBG", "VBN"})
    return clauses.inverted(rest) is None or following.entry.verb_likeness == 1


def _clause(rest: Words, is_adjunct: bool) -> Clause | None:
    clause = clauses.inverted(rest)
    if rest[0].key not in BE or len(rest) < 2:
        return clause
    if clause and clause.predicate:
        found = clause.predicate[clause.verb_place].entry
        is_verbal = "VBG" in found.tags or ("VBN" in found.tags and not found.is_noun)
        is_stranded = clause.predicate[-1].key in PREPOSITIONS and len(clause.predicate) < 4
        if (
            is_verbal
            or is_stranded
            or clause.subject[0].key in PRONOUNS
            or (is_adjunct and found.is_adjective)
        ):
            return clause
    # All that follows "what is" is the subject.
    end = next((n for n, word in enumerate(rest) if n > 1 and word.key in _TIME_CLAUSES), len(rest))
    return Clause(rest[1:end], rest[0].key, rest[end:])


def _gap(clause: Clause, is_adjunct: bool) -> int:
    """Where in the predicate the answer belongs."""
    predicate = clause.predicate
    end = next((n for n, word in enumerate(predicate) if word.key in _TIME_CLAUSES), len(predicate))
    if is_adjunct or end == 0:
        return end
    for place, word in enumerate(predicate[:end]):
        is_stranded = place + 1 == end or predicate[place + 1].key in PREPOSITIONS - {"of"}
        if word.key in PREPOSITIONS - _PARTICLES and is_stranded:
            return place + 1
    gap = clause.verb_place + 1
    while gap < end and predicate[gap - 1].key not in ("do", "doing"):
        word, following = predicate[gap], predicate[min(gap + 1, end - 1)]
        if word.key == "to" and "VB" in following.entry.tags and following.entry.verb_likeness > 0.5:
            gap += 2
        elif word.key in PREPOSITIONS - _PARTICLES or word.key in ("first", "last", "that", "every"):
            break
        else:
            gap += 1
    return min(gap, end)


def _preposition(wh: str, clause: Clause, reply: Words) -> list[Word]:
    if wh == "where":
        moves = any(word.entry.lemma in _MOTION for word in clause.predicate[:3])
        return [plain("to" if moves else "in")]
    if wh == "when" and len(reply) == 1 and reply[0].key not in DETERMINERS:
        return [
            plain("on" if reply[0].key.endswith("day") else "in" if reply[0].key[-4:].isalnum() else "at")
        ]
    return []
