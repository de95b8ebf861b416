"""Which conversations a request is about."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from rejoinder.bot.conversations.tables import conversations

Subject = ColumnElement[bool]


def conversation(conversation_id: str) -> Subject:
    return conversations.c.id == conversation_id


def customer(id_or_address: str) -> Subject:
    """An address is whatever a visitor typed, so it never leads on to an id's other conversations."""
    same_address = func.lower(conversations.c.email) == func.lower(id_or_address.strip())
    return (conversations.c.customer_id == id_or_address) | same_address


def named(who: str) -> Subject:
    """By a conversation's id, a customer's id or an e-mail address."""
    who = who.encode(errors="replace").decode()
    return conversation(who.strip()) | customer(who)


def find(connection: Connection, subject: Subject) -> Sequence[Row[Any]]:
    """Oldest first."""
    return connection.execute(select(conversations).where(subject).order_by(conversations.c.created_at)).all()
