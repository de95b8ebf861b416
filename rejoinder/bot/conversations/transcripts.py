"""A stored conversation as the router reads it."""

from sqlalchemy import Connection, bindparam, select

from rejoinder.bot.conversations.records import Turn
from rejoinder.bot.conversations.tables import messages
from rejoinder.bot.decision import TRANSCRIPT_LENGTH, Message

_OWN = select(messages.c.seq, messages.c.reply_to, messages.c.author, messages.c.text).where(
    messages.c.conversation_id == bindparam("conversation")
)
_OLDEST_OWED = _OWN.where(messages.c.pending).order_by(messages.c.seq).limit(1)
_RECENT = (
    _OWN.where(~messages.c.pending, ~messages.c.aside)
    .order_by(messages.c.seq.desc())
    .limit(TRANSCRIPT_LENGTH - 1)
)


def settled(connection: Connection, conversation_id: str) -> tuple[Message, ...]:
    """The recent messages, less those that the bot has yet to answer."""
    recent = connection.execute(_RECENT, {"conversation": conversation_id})
    # A quick typist's messages are stored ahead of their replies, so pair them up again.
    paired = sorted(recent, key=lambda row: (row.reply_to or row.seq, row.seq))
    return tuple(Message("user" if row.author == "customer" else "assistant", row.text) for row in paired)


def next_turn(connection: Connection, conversation_id: str) -> Turn | None:
    question = connection.execute(_OLDEST_OWED, {"conversation": conversation_id}).first()
    if question is None:
        return None
    transcript = (*settled(connection, conversation_id), Message("user", question.text))
    return Turn(conversation_id, question.seq, transcript)
