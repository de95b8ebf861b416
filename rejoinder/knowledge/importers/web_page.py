"""Reads a saved web page that marks up its FAQ as a schema.org FAQPage, in JSON-LD or microdata."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lxml import etree, html

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.html_text import html_to_markdown, html_to_text
from rejoinder.knowledge.importers.schema_org import faq_page_rows, names_type
from rejoinder.knowledge.importers.text import decode, one_line

_SCRIPT_WRAPPER = re.compile(r"^(//|/\*)?\s*(<!--|<!\[CDATA\[)(\s*\*/)?|(//|/\*)?\s?(-->|\]\]>)(\s?\*/)?$|;$")


def read_rows(data: bytes) -> Iterator[Row]:
    page = page_tree(decode(data))
    rows = faq_page_rows(list(_json_ld(page)))
    # A page may say everything twice, once in each notation.
    answered = {one_line(row.questions[0]) for row in rows if row.answer}
    rows += [row for row in _microdata_rows(page) if one_line(row.questions[0]) not in answered]
    if not rows:
        raise FaqFileError(
            "it has no schema.org FAQPage with questions, in JSON-LD or microdata. "
            "Put its questions and answers in a table or in Markdown."
        )
    return iter(rows)


def page_tree(text: str) -> Any:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True)
    try:
        page = html.document_fromstring(text.encode(), parser=parser)
    except etree.LxmlError as error:
        raise FaqFileError(f"it is not readable HTML ({error}).") from error
    for fault in parser.error_log.filter_from_fatals():  # The parser stops there and keeps what it has.
        raise FaqFileError(f"line {fault.line}: the HTML is nested too deeply or too large to read on.")
    return page


def _json_ld(page: Any) -> Iterator[Any]:
    for script in page.iter("script"):
        if not script.get("type", "").strip().lower().startswith("application/ld+json"):
            continue
        source = _SCRIPT_WRAPPER.sub("", (script.text or "").strip())
        try:
            yield json.loads(source, strict=False, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            if "FAQPage" in source or "acceptedAnswer" in source:  # Other broken markup is not our concern.
                raise FaqFileError(
                    f"the JSON-LD script on line {script.sourceline} is not valid JSON "
                    f"({error.msg}: line {error.lineno} of the script)."
                ) from error


def _microdata_rows(page: Any) -> Iterator[Row]:
    items = page.xpath("//*[@itemtype]")
    if not any(_has_type(item, "FAQPage") for item in items):
        return
    for question in (item for item in items if _has_type(item, "Question")):
        title = _property(question, "name", "text")
        answer = _property(question, "acceptedAnswer", "suggestedAnswer")
        text = None if answer is None else _property(answer, "text")
        yield Row(
            f"line {question.sourceline}",
            (html_to_text(f"<p>{_content(title)}</p>"),),
            html_to_markdown(_content(answer if text is None else text)),
            standalone=True,
        )


def _has_type(item: Any, name: str) -> bool:
    return any(names_type(kind, name) for kind in item.get("itemtype").split())


def _property(item: Any, *names: str) -> Any:
    """The item's own property: the name of an answer's author is not the question's name."""
    for name in names:
        for element in item.xpath(".//*[@itemprop]"):
            owners = element.xpath("ancestor::*[@itemscope or @itemtype][1]")
            if name in element.get("itemprop").split() and owners == [item]:
                return element
    return None


def _content(element: Any) -> str:
    if element is None:
        return ""
    if element.tag == "meta":
        return str(element.get("content", ""))
    return str(html.tostring(element, encoding="unicode", with_tail=False))
