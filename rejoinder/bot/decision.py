"""What goes into the router and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Action = Literal["answer", "clarify", "handoff"]


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["user", "assistant"]
    content: str


Transcript = Sequence[Message]
"""A conversation so far, ending with the customer's message."""

TRANSCRIPT_LENGTH = 200
"""The most messages of a conversation that the router is given. It repeats no past reply within them."""


@dataclass(frozen=True, slots=True)
class Source:
    title: str
    url: str | None = None
    date: str | None = None
    quote: str | None = None
    says: Literal["yes", "no"] | None = None  # Which way a quote of `evidence` points.


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible reply. Its confidence is the estimated probability that it is right."""

    skill: str
    id: str
    text: str
    confidence: float
    sources: tuple[Source, ...] = ()
    follow_ups: tuple[str, ...] = ()
    span: str | None = None  # What `reading` extracted: the stored text, sliced by `offsets`.
    offsets: tuple[int, int] | None = None
    verdict: Literal["yes", "no"] | None = None  # Of `evidence`.


@dataclass(frozen=True, slots=True)
class Decision:
    """Visitors get `text` and `choices`; the rest is for staff. A choice is picked by sending its text."""

    action: Action
    text: str
    skill: str | None
    confidence: float
    candidates: tuple[Candidate, ...] = ()
    choices: tuple[str, ...] = ()
    reason: str | None = None  # Why it handed off: unsure, asked_for_person, none_of_these, ...
