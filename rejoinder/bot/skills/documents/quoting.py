"""The words of a document that go with a sentence, for a model and for the customer."""

import re
from collections.abc import Sequence

from rejoinder.bot.decision import Source
from rejoinder.knowledge.documents.prose import Sentence, visible
from rejoinder.retrieval.document_index import Place
from rejoinder.scorers.documents.mentions import YEAR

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
_PRONOUN = re.compile(r"(?:It|They|He|She)\b")
_BARE = re.compile(r"\w+[.!]")  # "Yes."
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
    names_it = _LEANS.match(place.sentence.quote) and not _PRONOUN.match(sentences[place.at - 1].quote)
    first = max(place.at - max(before, bool(names_it)), 0)
    if last + 1 < len(sentences) and (
        _QUALIFIES.match(sentences[last + 1].quote) or _BARE.fullmatch(sentences[last].quote)
    ):
        last += 1
    return list(filter(None, [sentences[first].lead_in])), sentences[first : last + 1]


def listing(place: Place) -> str | None:
    """The whole list, for a sentence that opens one or is among short items."""
    lead_in = place.sentence.lead_in or place.sentence.text
    items = [each for each in place.passage.sentences if each.lead_in.startswith(lead_in)]
    are_short = all(len(each.text) <= _SHORT_ITEM and each.text == each.quote for each in items)
    return (
        _holding(place, *place.passage.group) if items and (are_short or not place.sentence.lead_in) else None
    )


def steps(place: Place) -> str:
    return _holding(place, *place.passage.whole)


def section(place: Place) -> str:
    start, end = place.passage.section
    return _markdown(place.document.text, start, end)


def _holding(place: Place, start: int, end: int) -> str:
    """What is too long is cut around the sentence."""
    own_start, own_end = place.sentence.prose.stored() or (start, start)
    if own_end - start <= _LONGEST_STEPS:
        return _markdown(place.document.text, start, end)
    return f"… {_markdown(place.document.text, own_start, end)}"


def _markdown(stored: str, start: int, end: int) -> str:
    text = visible(stored, "\0")[start:end].replace("\0", "")
    if len(text) > _LONGEST_STEPS:
        text = f"{text[:_LONGEST_STEPS].rsplit(None, 1)[0]} …"
    return "\n".join(line.rstrip() for line in text.splitlines()).strip()


def surroundings(place: Place) -> str:
    """All that says what a sentence is about. News that names no year is about its own."""
    document, passage = place.document, place.passage
    text = " ".join([document.title, *passage.headings, *(each.text for each in passage.sentences)])
    is_about_its_year = document.kind == "news" and document.date and not YEAR.search(text)
    return f"{(document.date or '')[:4]} {text}" if is_about_its_year else text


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
