"""Drafts a lesson from a stored conversation. It only reads, so erasing the conversation leaves no draft."""

from dataclasses import dataclass

from sqlalchemy import Engine, select

from rejoinder.bot.conversations.errors import UnknownConversationError
from rejoinder.bot.conversations.records import ChatMessage
from rejoinder.bot.conversations.tables import conversations, decisions, handoff_history, messages
from rejoinder.bot.teaching.exchange import question_for, questions_in, reply_for
from rejoinder.bot.teaching.scrubbing import Lesson, lesson_from
from rejoinder.knowledge.dialogs.records import merged
from rejoinder.knowledge.errors import EditError

_MESSAGES_AROUND = 60
_MOST_OTHER_QUESTIONS = 5


@dataclass(frozen=True, slots=True)
class Draft:
    lesson: Lesson
    other_questions: list[ChatMessage]


def draft_from(engine: Engine, conversation_id: str, seq: int, question_seq: int | None = None) -> Draft:
    """`seq` is a staff reply or a customer's message. `question_seq` overrides the question found for it."""
    with engine.connect() as connection:
        customer = connection.execute(select(conversations).filter_by(id=conversation_id)).first()
        if customer is None:
            raise UnknownConversationError
        near = messages.c.seq.between(seq - _MESSAGES_AROUND, seq + _MESSAGES_AROUND)
        its = select(messages).filter_by(conversation_id=conversation_id).where(near)
        rows = connection.execute(its.order_by(messages.c.seq)).all()
        decided = select(decisions).filter_by(conversation_id=conversation_id, reason="unhelpful")
        complaints = {row.question_seq for row in connection.execute(decided)}
        opened = select(handoff_history.c.opened_at).filter_by(conversation_id=conversation_id)
        # By time, since a button hands off without a decision.
        handoffs = [
            max((row.seq for row in rows if row.author == "customer" and row.created_at <= moment), default=0)
            for moment in connection.scalars(opened)
        ]
    said = {row.seq: ChatMessage(row.seq, row.author, row.text, tuple(row.choices)) for row in rows}
    if seq not in said or said[seq].author not in ("customer", "staff"):
        raise EditError("Teach from a staff reply or a customer's message.")
    transcript = list(said.values())
    questions = questions_in(transcript, complaints)
    question = next((each for each in questions if each.seq == question_seq), None)
    question = question or question_for(said[seq], transcript, questions, handoffs)
    reply = reply_for(said[seq], transcript)
    end = reply.seq if reply else seq + 1
    lead_up = merged(
        ("user" if each.author == "customer" else "assistant", each.text)
        for each in transcript
        if each.seq < end and each.author != "bot"
    )
    staff = (name for row in rows for name in (row.staff_name, row.display_name))
    names = set(filter(None, (customer.customer_name, *staff)))
    asked, told = question.text if question else "", reply.text if reply else ""
    others = [each for each in questions if each != question and each.seq < end]
    return Draft(lesson_from(asked, told, lead_up, names, customer.email), others[-_MOST_OTHER_QUESTIONS:])
