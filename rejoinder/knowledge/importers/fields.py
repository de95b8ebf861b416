"""Recognises the names that people give to columns and keys, and makes a row of their values."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers.text import quoted, tidy
from rejoinder.knowledge.records import FollowUp

# Where a file has two spellings of one field, the earlier one wins.
_SPELLINGS = {
    "question": "question questions q faqquestion questiontext customerquestion userquestion query "
    "frequentlyaskedquestion frequentlyaskedquestions frage pregunta pergunta domanda vraag",
    "phrasings": "phrasing phrasings alternatequestion alternatequestions alternativequestion "
    "alternativequestions alternatives variant variants variation variations paraphrases utterances",
    "answer": "answer answers a faqanswer answertext response responses reply "
    "antwort réponse reponse respuesta resposta risposta antwoord",
    "id": "id qnaid faqid entryid questionid",
    "link": "link links url sourceurl",
    "follow_ups": "followups prompts",
    "context_only": "contextonly iscontextonly",
    "taught": "taught",
}
_FIELDS = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_RANKS = {spelling: rank for rank, spelling in enumerate(_FIELDS)}
_QNA_MAKER_EXTRAS = {"source", "metadata", "suggestedquestions"}


@dataclass(frozen=True, slots=True)
class Row:
    """What a file says in one place, not yet checked. Several rows may make one entry."""

    place: str
    questions: tuple[str, ...]
    answer: str
    id: str = ""
    link: str = ""
    follow_ups: tuple[FollowUp, ...] = ()
    context_only: bool = False
    standalone: bool = False  # A heading is its own entry even if another has the same answer.
    taught: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Layout:
    """Which of a table's columns, or of a record's keys, hold what."""

    questions: tuple[int, ...]
    phrasings: tuple[int, ...]
    single: Mapping[str, int]
    unused: tuple[int, ...]
    from_qna_maker: bool

    @property
    def is_faq(self) -> bool:
        return bool(self.questions or self.phrasings) and "answer" in self.single

    def row(self, place: str, values: Sequence[Any]) -> Row:
        named = {field: values[index] for field, index in self.single.items()}
        questions = [text for index in self.questions for text in _texts(place, "question", values[index])]
        for index in self.phrasings:
            questions += [
                line for text in _texts(place, "phrasing", values[index]) for line in text.split("\n")
            ]
        answer, link = _text(place, "answer", named.get("answer")), _text(place, "link", named.get("link"))
        if self.from_qna_maker:
            answer = answer.replace("\\r\\n", "\n").replace("\\n", "\n")
            source = named.get("source")
            if not link and isinstance(source, str) and source.strip().startswith(("http://", "https://")):
                link = source
        return Row(
            place,
            tuple(questions),
            answer,
            _text(place, "id", named.get("id")),
            link,
            _follow_ups(place, named.get("follow_ups")),
            _flag(place, _text(place, "context_only", named.get("context_only"))),
            taught=tuple(filter(None, _texts(place, "taught wording", named.get("taught")))),
        )


@lru_cache(maxsize=1024)
def spelling(name: str) -> str:
    """A name without case, punctuation or a remark in brackets: "Answer (EN):" gives "answer"."""
    return re.sub(r"\((?!s\))[^()]*\)|[\W_]", "", normalize("NFKC", tidy(name[:100])).casefold())


def field_of(name: str) -> str | None:
    spelt = spelling(name)
    numbered = _FIELDS.get(spelt.rstrip("0123456789"))
    return numbered if numbered in ("question", "phrasings") else _FIELDS.get(spelt)


def find_layout(place: str, names: Sequence[str], *, tabular: bool) -> Layout:
    spelt = [spelling(name) for name in names]
    fields = [field_of(name) for name in names]
    single: dict[str, int] = {}
    for index in sorted(range(len(names)), key=lambda index: _RANKS.get(spelt[index], 0)):
        field = fields[index]
        if field is None or field in ("question", "phrasings"):
            continue
        first = single.setdefault(field, index)
        if first != index and spelt[first] == spelt[index] and "question" in fields:
            raise FaqFileError(
                f"{place}: {quoted(names[first])} and {quoted(names[index])} both name the {field}. "
                "Rename or delete one."
            )
    has_qna_names = not {"qnaid", "iscontextonly"}.isdisjoint(spelt) or {"source", "metadata"} <= set(spelt)
    known = _QNA_MAKER_EXTRAS if has_qna_names else set()
    if tabular and has_qna_names and "source" in spelt:
        single["source"] = spelt.index("source")
    questions = tuple(index for index, field in enumerate(fields) if field == "question")
    phrasings = tuple(index for index, field in enumerate(fields) if field == "phrasings")
    used = {*questions, *phrasings, *single.values()}
    unused = tuple(index for index in range(len(names)) if index not in used and spelt[index] not in known)
    return Layout(questions, phrasings, single, unused, from_qna_maker=tabular and has_qna_names)


def _texts(place: str, field: str, value: Any) -> Iterable[str]:
    return [_text(place, field, item) for item in (value if isinstance(value, list) else [value])]


def _text(place: str, field: str, value: Any) -> str:
    if isinstance(value, list) and len(value) <= 1:
        value = value[0] if value else None
    if isinstance(value, list | dict):
        kind = "a list" if isinstance(value, list) else "a mapping"
        raise FaqFileError(f"{place}: the {field} is {kind}, but must be one piece of text.")
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def truth(text: str) -> bool | None:
    """What a cell that should be true or false says, or None if it is neither."""
    word = re.sub(r"[.,]0+$", "", tidy(text).casefold())
    if word in ("true", "t", "yes", "y", "on", "1", "x", "wahr", "vrai", "verdadero"):
        return True
    if word in ("", "false", "f", "no", "n", "off", "0", "falsch", "faux", "falso"):
        return False
    return None


def _flag(place: str, text: str) -> bool:
    if (value := truth(text)) is None:
        raise FaqFileError(f"{place}: context_only is {quoted(text)}, but must be true or false.")
    return value


def _follow_ups(place: str, value: Any) -> tuple[FollowUp, ...]:
    if value is None or (isinstance(value, str) and not tidy(value)):
        return ()
    try:
        prompts = json.loads(tidy(value)) if isinstance(value, str) else value
        ordered = []
        for prompt in prompts:
            keys = {spelling(key): item for key, item in prompt.items()}
            text = _text(place, "follow-up's text", keys.get("text", keys.get("displaytext")))
            target = next(keys[key] for key in ("id", "entryid", "qnaid") if key in keys)
            follow_up = FollowUp(text, _text(place, "follow-up's id", target))
            ordered.append((float(keys.get("displayorder") or 0), follow_up))
    except (ValueError, TypeError, AttributeError, StopIteration) as error:
        raise FaqFileError(
            f'{place}: the follow-ups must be a list like [{{"text": "Next step", "id": "2"}}].'
        ) from error
    return tuple(follow_up for _, follow_up in sorted(ordered, key=lambda pair: pair[0]))
