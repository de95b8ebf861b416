"""A past conversation, as turns."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

Role = Literal["user", "assistant"]


@dataclass(frozen=True, slots=True)
class Turn:
    """All that one side said before the other spoke, a message to a line."""

    role: Role
    text: str


@dataclass(frozen=True, slots=True)
class Dialog:
    """Its turns alternate between the customer ("user") and the helper ("assistant")."""

    id: str
    turns: tuple[Turn, ...]

    @property
    def digest(self) -> str:
        """Equal for copies of one conversation, whatever their ids."""
        content = json.dumps([(turn.role, turn.text) for turn in self.turns])
        return hashlib.sha256(content.encode()).hexdigest()[:16]


def merged(messages: Iterable[tuple[Role, str]]) -> tuple[Turn, ...]:
    """Joins each run of messages from one side into a turn, leaving out empty ones."""
    said = ((role, text.strip()) for role, text in messages if text.strip())
    return tuple(
        Turn(role, "\n".join(text for _, text in run))
        for role, run in groupby(said, key=lambda each: each[0])
    )
