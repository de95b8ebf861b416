"""A conversation as the widget shows it. The socket pushes what polling reads."""

import asyncio
from typing import Any

from sqlalchemy import exists, select

from rejoinder.bot import markup
from rejoinder.bot.conversations.desk import Desk
from rejoinder.bot.conversations.records import ChatMessage
from rejoinder.bot.conversations.tables import conversations, messages


async def read_view(desk: Desk, conversation_id: str, after: int) -> dict[str, Any]:
    staff_is_typing = bool(desk.changes.staff_typing(conversation_id))
    return await asyncio.to_thread(_read, desk, conversation_id, after, staff_is_typing)


def _read(desk: Desk, conversation_id: str, after: int, staff_is_typing: bool) -> dict[str, Any]:
    excerpt = desk.store.read(conversation_id, after)
    owed = exists().where(messages.c.conversation_id == conversation_id, messages.c.pending)
    reachable = exists().where(conversations.c.id == conversation_id, conversations.c.email.is_not(None))
    with desk.engine.connect() as connection:
        bot_is_typing, has_email = connection.execute(select(owed, reachable)).one()
    typing: dict[str, str | None] | None = {"author": "bot"} if bot_is_typing else None
    return {
        "status": excerpt.status,
        "messages": [_shown(each) for each in excerpt.messages if not each.repeated],
        "typing": {"author": "staff", "name": excerpt.staff_name} if staff_is_typing else typing,
        "offers_email": excerpt.offers_email,
        "has_email": has_email,
    }


def _shown(message: ChatMessage) -> dict[str, object]:
    shown: dict[str, object] = {"seq": message.seq, "author": message.author}
    if message.author == "customer":
        return shown | {"text": message.text, "client_id": message.client_id}
    # "Did you mean" lists its choices for clients that have no buttons.
    listed = "".join(f"\n{number}. {choice}" for number, choice in enumerate(message.choices, 1))
    sources = [each for each in message.sources if markup.is_safe_link(each.url)]
    return shown | {
        "html": str(markup.render(message.text.removesuffix(listed), [each.title for each in sources])),
        "name": message.name,
        "choices": message.choices,
        "sources": sources,
        "rateable": message.rateable,
        "helpful": message.helpful,
    }
