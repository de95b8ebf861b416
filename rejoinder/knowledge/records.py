"""The units of knowledge."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A prompt offered after an answer, and the entry that it leads to."""

    text: str
    entry_id: str


@dataclass(frozen=True, slots=True)
class FaqEntry:
    """One answer and the ways of asking for it. The first question is its title."""

    id: str
    questions: tuple[str, ...]
    answer: str
    link: str | None = None
    follow_ups: tuple[FollowUp, ...] = ()
    context_only: bool = False  # Reachable only as a follow-up of another entry.
    source: str = ""
