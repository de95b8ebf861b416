"""Finds the questions of a schema.org FAQPage in JSON-LD."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from rejoinder.knowledge.importers.fields import Row


def faq_page_rows(documents: list[Any]) -> list[Row]:
    """No rows unless there is an FAQPage: a forum's QAPage has Questions too, answered by anyone."""
    nodes = list(_nodes(documents))
    if not any(_has_type(node, "FAQPage") for node in nodes):
        return []
    # In a @graph, nodes stand side by side and refer to each other by @id.
    by_id = {node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and len(node) > 2}
    questions = [
        node
        for node in nodes
        if "acceptedAnswer" in node or (_has_type(node, "Question") and ("name" in node or "text" in node))
    ]
    return [_row(f"question {number}", node, by_id) for number, node in enumerate(questions, 1)]


def names_type(written: str, name: str) -> bool:
    """Whether `written` is the type by name, by prefix (schema:FAQPage) or by address."""
    return re.split("[/:#]", written.strip().rstrip("/"))[-1].casefold() == name.casefold()


def _row(place: str, question: dict[str, Any], by_id: dict[str, Any]) -> Row:
    from rejoinder.knowledge.importers.html_text import has_markup, html_to_markdown, html_to_text

    answers = []
    for answer in _as_list(question.get("acceptedAnswer") or question.get("suggestedAnswer")):
        if isinstance(answer, dict):
            answer = answer.get("text") or by_id.get(_text(answer.get("@id")), {}).get("text")
        text = _text(answer)
        if not has_markup(text):
            text = unescape(text)  # Many sites escape the answer's HTML once more.
        answers.append(html_to_markdown(text) if has_markup(text) else text)
    title = html_to_text(_text(question.get("name") or question.get("text")))
    return Row(place, (title,), "\n\n".join(answers), link=_text(question.get("url")), standalone=True)


def _nodes(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from _nodes(child)


def _has_type(node: dict[str, Any], name: str) -> bool:
    return any(isinstance(kind, str) and names_type(kind, name) for kind in _as_list(node.get("@type")))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value))
    if isinstance(value, dict):
        return _text(value.get("@value"))
    return "" if value is None else str(value)
