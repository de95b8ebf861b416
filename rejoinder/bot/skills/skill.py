"""What the router asks of a skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rejoinder.bot.decision import Candidate, Transcript
from rejoinder.knowledge.dialogs.records import Dialog


@dataclass(frozen=True, slots=True)
class Question:
    typed: str
    mended: str  # With its typos put right.
    earlier: Transcript
    was_a_choice: bool = False  # Picked from "did you mean", so it means just what it says.
    follows_a_past_reply: bool = False  # The bot has just sent one from the dialogs.
    answers_the_bot: bool = False  # That reply asked something, so a bare "no" is no courtesy.
    hidden: Dialog | None = None  # The dialog that is being replayed, which must not be drawn on.


class Skill(Protocol):
    name: str
    is_fallback: bool  # Slow, so it is asked only when no other skill has an answer.

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        """Candidates for each question, best first. One question's never depend on another."""
