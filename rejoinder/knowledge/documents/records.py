"""What documents and news are made of."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["docs", "news"]


@dataclass(frozen=True, slots=True)
class Document:
    """Its text is Markdown, of which plain text is a case. Offsets into it count code points."""

    title: str
    text: str
    url: str | None = None
    date: str | None = (
        None  # ISO 8601: a day, or a time in UTC such as 2026-03-01T09:30:00Z. They sort as text.
    )
    id: str = ""  # The store gives one to a document that has none.
    kind: Kind = "docs"
