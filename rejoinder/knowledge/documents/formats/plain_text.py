"""Reads plain text, as it is."""

from rejoinder.knowledge.documents.formats.content import Content, Payload
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError


def read(payload: Payload) -> Content:
    return Content([Document(payload.title(), verbatim(payload), payload.url)])


def verbatim(payload: Payload) -> str:
    if "\0" in payload.text:
        raise DocumentError("it holds zero bytes, so it is not text in a known encoding. Save it as UTF-8.")
    return payload.text
