"""Conversations and messages as a file has them, before redaction."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from rejoinder.knowledge.dialogs.records import Role

# "unnamed": the file gives no role. "other": it gives one that is not known.
# "peer": one of equals, whose name and other conversations say nothing about their side.
Side = Literal["user", "assistant", "bot", "unnamed", "other", "peer"]


@dataclass(frozen=True, slots=True)
class Conversation:
    place: str
    id: str
    messages: Sequence[tuple[Role, str]]
    names: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Message:
    """One that has yet to be put with the rest of its conversation, in order and on a side."""

    place: str
    conversation: str  # What its fellows have too.
    id: str  # The conversation's, where the file gives one.
    side: Side
    speaker: str
    text: str
    time: str = ""
    others: str = ""  # More people whom the file names beside it, one to a line.
