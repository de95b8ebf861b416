"""Reads Markdown as it is, and finds its title, date and address."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rejoinder.knowledge.documents.formats.content import Content, Payload, web_address
from rejoinder.knowledge.documents.formats.dates import Calendar
from rejoinder.knowledge.documents.formats.fields import fields_of
from rejoinder.knowledge.documents.formats.plain_text import verbatim
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.html_text import html_to_text

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_HEAD_LENGTH = 20_000  # Front matter and the title are looked for no further.


def read(payload: Payload) -> Content:
    text = verbatim(payload)
    head = re.sub("\r\n?", "\n", text[:_HEAD_LENGTH])
    fields: dict[str, str] = {}
    date, notes = None, []
    if front := _FRONT_MATTER.match(head):
        head = head[front.end() :]
        try:
            fields = fields_of(_settings(front[2], is_toml=front[1] == "+++"))
            date = Calendar().iso(fields["date"]) if "date" in fields else None
        except DocumentError as error:
            notes.append(f"front matter: {error}")
    title = payload.title(fields.get("title"), first_heading(head))
    return Content(
        [Document(title, text, web_address(fields.get("url")) or payload.url, date)], skipped=notes
    )


def first_heading(markdown: str) -> str | None:
    """The words of the first heading of the top level."""
    parser = MarkdownIt()
    heading = re.search(r"<h1\b[^<>]*>(.*?)</h1>", parser.render(markdown[:_HEAD_LENGTH]), re.DOTALL)
    return heading and re.sub(r"\{#[\w-]+\}\s*$", "", html_to_text(f"<p>{heading[1]}</p>"))


def _settings(source: str, *, is_toml: bool) -> Mapping[Any, Any]:
    try:
        if is_toml:
            return {key: str(value) for key, value in tomllib.loads(source).items()}
        settings = YAML(typ="base").load(source)  # Every value stays text.
    except (YAMLError, ValueError, TypeError) as error:
        language = "TOML" if is_toml else "YAML"
        raise DocumentError(
            f"it is not valid {language}, so its title, date and address are not used."
        ) from error
    return settings if isinstance(settings, dict) else {}
