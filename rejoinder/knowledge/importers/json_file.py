"""Reads JSON and JSON Lines. People mix up the two names, so both are read as a run of JSON values."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.schema_org import faq_page_rows
from rejoinder.knowledge.importers.text import decode, unfenced
from rejoinder.knowledge.importers.tree import mapping_of, tree_rows
from rejoinder.knowledge.records import Skipped

_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")
# Numbers stay as written: the answer 1.50 is not 1.5.
DECODER = json.JSONDecoder(
    object_pairs_hook=mapping_of,
    parse_int=str,
    parse_float=str,
    parse_constant=lambda _: None,
    strict=False,
)


def read_rows(data: bytes) -> Iterator[Row | Skipped]:
    text = unfenced(decode(data))
    documents = list(json_values(text))
    if len(documents) == 1:
        documents = [("", documents[0][1])]
    if "FAQPage" in text and (rows := faq_page_rows([document for _, document in documents])):
        return iter(rows)
    return tree_rows(documents)


def json_values(text: str, first_line: int = 1) -> Iterator[tuple[str, Any]]:
    line, counted, end = first_line, 0, 0
    while start := _VALUE_START.search(text, end):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        try:
            document, end = DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise FaqFileError(
                f"line {first_line + error.lineno - 1}, column {error.colno}: it is not valid JSON "
                f"({error.msg.removesuffix(' at')}, in the value that starts on line {line}). "
                "Look for a comment, a comma before a closing bracket, or a missing quote or comma."
            ) from error
        except FaqFileError as error:
            raise FaqFileError(f"in the value that starts on line {line}, {error}") from error
        yield f"line {line}", document
