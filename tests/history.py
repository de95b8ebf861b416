"""Past conversations, for tests of reviews and reports."""

import secrets
import time
from itertools import product

from sqlalchemy import insert

from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.conversations.tables import conversations, decisions, messages
from rejoinder.bot.privacy import subjects
from rejoinder.bot.privacy.erasure import Eraser
from rejoinder.bot.reviews.dealer import Dealer
from rejoinder.knowledge.database import writing

REQUESTS = {
    "reset my password": "reset-password",
    "track my order": "track-order",
    "cancel my order": "cancel-order",
    "return an item": "returns",
    "get an invoice": "invoice",
    "delete my account": "delete-account",
}
FRAMES = [
    "how can I {}",
    "I want to {}",
    "need to {}",
    "{} how",
    "help me {}",
    "can I {} online",
    "way to {}",
]
QUESTIONS = {frame.format(text): name for frame, (text, name) in product(FRAMES, REQUESTS.items())}


def chat(settings, engine, brain, *texts):
    """A real conversation with the bot. Gives its id."""
    store = ConversationStore(settings, engine)
    ticket = store.create()
    for text in texts:
        store.accept(ticket.id, text)
        turn = store.next_turn(ticket.id)
        store.finish_turn(turn, brain.decide([turn.transcript])[0])
    return ticket.id


def erase(desk, conversation_id):
    """As the server does it, so that open pages hear of it."""
    Eraser(desk.settings, desk.engine, desk.changes).erase(subjects.conversation(conversation_id))


def review_all(engine, expected):
    """`expected` gives each question's entry."""
    dealer = Dealer(engine)
    while case := dealer.deal("reviewer"):
        entry = expected[case.lines[-1][1]]
        is_right = case.entry_sent({entry})
        verdict = "labelled" if case.action != "answer" else "right" if is_right else "wrong"
        dealer.judge("reviewer", case.decision_id, verdict, entry, [each.id for each in case.candidates])


def insert_decisions(engine, *kinds):
    """A conversation for each, without asking the bot. A kind holds what differs from an answer just now."""
    usual = {"action": "answer", "skill": "faq", "confidence": 0.9, "reason": None, "helpful": None}
    usual |= {"question_seq": 1, "candidates": [], "created_at": time.time()}
    rows = [usual | {"conversation_id": secrets.token_hex(8)} | kind for kind in kinds]
    started = [{"id": row["conversation_id"], "created_at": row["created_at"]} for row in rows]
    asked = [{"conversation_id": row["conversation_id"], "created_at": row["created_at"]} for row in rows]
    question = {"seq": 1, "author": "customer", "text": "?", "choices": [], "sources": [], "pending": False}
    with writing(engine) as connection:
        connection.execute(insert(conversations).values(token_hash="", status="bot"), started)
        connection.execute(insert(messages).values(question), asked)
        connection.execute(insert(decisions), rows)
    return [row["conversation_id"] for row in rows]
