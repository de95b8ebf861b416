"""Reads documents from JSON Lines or a JSON array. A bad record is named, and the rest are kept."""

import re
from collections.abc import Iterator
from typing import Any

from rejoinder.knowledge.documents.formats.content import Content, Payload, web_address
from rejoinder.knowledge.documents.formats.dates import AmbiguousDateError, Calendar
from rejoinder.knowledge.documents.formats.fields import fields_of
from rejoinder.knowledge.documents.formats.fragments import fragment_to_markdown
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError, FileError
from rejoinder.knowledge.importers.json_file import json_values
from rejoinder.knowledge.importers.text import one_line, quoted, unfenced

# Half an emoji, as left by cutting a string short, cannot be stored.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read(payload: Payload) -> Content:
    notes: list[str] = []
    values = _values(unfenced(re.sub("\r\n?", "\n", payload.text)), notes)
    records = [record for place, value in values for record in _records(place, value)]
    calendar = Calendar(fields.get("date", "") for _, fields in records)
    documents = []
    for place, fields in records:
        url = web_address(fields.get("url"))
        text = (
            fields.get("text") or fragment_to_markdown(fields.get("html", ""), url) or fields.get("summary")
        )
        if not text:
            notes.append(f"{place}: no text")
            continue
        if not url and ":" in fields.get("url", ""):
            notes.append(f"{place}: kept without its address, since {quoted(fields['url'])} is not http(s)")
        date = None
        try:
            date = calendar.iso(fields["date"]) if "date" in fields else None
        except AmbiguousDateError as error:
            raise DocumentError(f"{place}: {error}") from error
        except DocumentError as error:
            notes.append(f"{place}: kept without a date, since {error}")
        title = payload.title(fields.get("title"))
        documents.append(Document(title, text, url, date, one_line(fields.get("id", ""))))
    if not documents:
        cause = f" ({notes[0]})" if notes else ""
        raise DocumentError(f'it has no documents{cause}. Each is like {{"title": "...", "text": "..."}}.')
    return Content(documents, skipped=notes)


def _values(text: str, notes: list[str]) -> list[tuple[str, Any]]:
    try:
        return list(json_values(text))
    except FileError:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip("[], \t")]
        # Where a record spans lines, there is no telling where the next one starts.
        if 2 * sum(line.lstrip().startswith('{"') or line.endswith("}") for _, line in lines) < len(lines):
            raise
    values: list[tuple[str, Any]] = []
    for number, line in lines:
        try:
            values += json_values(line, number)
        except FileError as error:
            notes.append(str(error))
    return values


def _records(place: str, value: Any) -> Iterator[tuple[str, dict[str, str]]]:
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _records(f"item {number}" if place == "line 1" else f"{place}, item {number}", item)
        return
    record = value if isinstance(value, dict) else {}
    fields = fields_of(record)
    # An export wraps its records, as in {"count": 2, "articles": [...]}.
    lists = [each for each in record.values() if isinstance(each, list) and any(map(_has_text, each))]
    if lists and not _has_text(record, ("text", "html")):
        yield from _records(place, [item for items in lists for item in items])
    else:
        yield place, {name: _UNSTORABLE.sub("", text) for name, text in fields.items()}


def _has_text(value: Any, names: tuple[str, ...] = ("text", "html", "summary")) -> bool:
    return isinstance(value, dict) and not fields_of(value).keys().isdisjoint(names)
