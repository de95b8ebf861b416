"""The words of a document that go with a sentence, for a model and for the customer."""

import re
from collections.abc import Sequence

from rejoinder.bot.decision import Source
from rejoinder.knowledge.documents.prose import Sentence
from rejoinder.retrieval.document_index import Place

_LEANS = re.compile(
    r"(?:\W*(?:\w+,? ){0,3}?(?:it|its|they|their|he|she|his|her|these|those)"
    r"|this|that|both|however|but|otherwise|instead|then|after that)\b",
    re.IGNORECASE,
)
_QUALIFIES = re.compile(
    r"(?:however|but|except|unless|the (?:only |one )?exception|note"
    r"|(?:this|that|it) (?:does not|doesn't|only|excludes))\b",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_LONGEST_STEPS = 4000
_SHORT_ITEM = 50
_MARKDOWN = re.compile(r"[\\`\[<]|(?<![\w ])[*_]|(?<!\w)[*_](?! )|[*_](?!\w)(?<! [*_])")


def quotation(place: Place, last: int | None = None) -> str:
    """The sentence, with what it leans on and an exception that follows it."""
    lead_in, sentences = _around(place, last, 0)
    return " ".join([*lead_in, *(each.quote for each in sentences)])


def premise(place: Place, last: int | None = None, before: int = 0) -> str:
    """The same for a model, under its title and headings."""
    lead_in, sentences = _around(place, last, before)
    return " ".join([f"{place.label}.", *lead_in, *(each.closed.text for each in sentences)]).removeprefix(
        ". "
    )


def _around(place: Place, last: int | None, before: int) -> tuple[list[str], Sequence[Sentence]]:
    sentences = place.passage.sentences
    last = place.at if last is None else last
    first = max(place.at - max(before, bool(_LEANS.match(place.sentence.quote))), 0)
    last += last + 1 < len(sentences) and bool(_QUALIFIES.match(sentences[last + 1].quote))
    return list(filter(None, [sentences[first].lead_in])), sentences[first : last + 1]


def listing(place: Place) -> list[str]:
    """The lead-in and all the items, for a sentence that opens a list or is in a short one. Else empty."""
    lead_in = place.sentence.lead_in or place.sentence.text
    items = [each.quote for each in place.passage.sentences if each.lead_in == lead_in]
    is_wanted = not place.sentence.lead_in or all(len(each) <= _SHORT_ITEM for each in items)
    return [lead_in, *items] if items and is_wanted else []


def steps(place: Place) -> str:
    """Its section or its list, as the Markdown that it is."""
    start, end = place.passage.whole
    text = "\n".join(_UNSEEN.sub("", place.document.text[start:end]).splitlines()).strip()
    return text if len(text) <= _LONGEST_STEPS else f"{text[:_LONGEST_STEPS].rsplit(None, 1)[0]} …"


def surroundings(place: Place) -> str:
    """All that says what a sentence is about: its title, headings and passage, and the date of news."""
    document = place.document
    year = (document.date or "")[:4] if document.kind == "news" else ""
    return " ".join(
        [year, document.title, *place.passage.headings, *(each.text for each in place.passage.sentences)]
    )


def source(place: Place, quote: str) -> Source:
    document = place.document
    return Source(
        " › ".join([document.title, *place.passage.headings[-1:]]), document.url, document.date, quote
    )


def credit(source: Source) -> str:
    return "— " + ", ".join(filter(None, [as_text(source.title), (source.date or "")[:10]]))


def as_text(prose: str) -> str:
    """A reply is Markdown, and a quoted asterisk or bracket must not become any."""
    return _MARKDOWN.sub(r"\\\g<0>", prose)
