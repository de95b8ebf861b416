"""A decision as its reviewer may see it: with what came before, and nothing of what came after."""

from collections.abc import Container
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from rejoinder.bot.conversations.records import Author
from rejoinder.bot.conversations.responding import CANDIDATES
from rejoinder.bot.conversations.tables import decisions, messages
from rejoinder.bot.decision import TRANSCRIPT_LENGTH, Action, Candidate, Message, Transcript
from rejoinder.bot.skills.faq import skill as faq


@dataclass(frozen=True, slots=True)
class Case:
    decision_id: int
    action: Action
    skill: str | None
    lines: tuple[tuple[Author, str], ...]  # Ending with the question.
    reply: str | None
    candidates: tuple[Candidate, ...]  # The FAQ's, best first.
    time: float

    @property
    def transcript(self) -> Transcript:
        return [Message("user" if author == "customer" else "assistant", text) for author, text in self.lines]

    def entry_sent(self, entries: Container[str]) -> str | None:
        """If it is still among these."""
        sent = self.candidates[:1] if (self.action, self.skill) == ("answer", faq.NAME) else ()
        return next((each.id for each in sent if each.id in entries), None)


def read_case(connection: Connection, decision_id: int) -> Case:
    decision = connection.execute(select(decisions).where(decisions.c.id == decision_id)).one()
    # A quick typist's messages are stored ahead of their replies.
    turn = func.coalesce(messages.c.reply_to, messages.c.seq)
    own = messages.c.conversation_id == decision.conversation_id
    latest_first = connection.execute(
        select(messages.c.author, messages.c.text)
        .where(
            own, ~messages.c.aside, (turn < decision.question_seq) | (messages.c.seq == decision.question_seq)
        )
        .order_by(turn.desc(), messages.c.seq.desc())
        .limit(TRANSCRIPT_LENGTH)
    ).all()
    return Case(
        decision_id,
        decision.action,
        decision.skill,
        tuple((author, text) for author, text in reversed(latest_first)),
        connection.scalar(select(messages.c.text).where(own, messages.c.seq == decision.reply_seq)),
        tuple(each for each in CANDIDATES.validate_python(decision.candidates) if each.skill == faq.NAME),
        decision.created_at,
    )
