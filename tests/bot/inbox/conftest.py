import itertools

import pytest

from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore


@pytest.fixture
def clock():
    return itertools.count(1_000_000.0).__next__


@pytest.fixture
def store(settings, engine, clock):
    return ConversationStore(settings, engine, clock)


@pytest.fixture
def queue(settings, engine, clock):
    return HandoffQueue(settings, engine, clock)


@pytest.fixture
def chat_of(store):
    def start(*texts, **customer):
        chat = store.create(**customer).id
        for text in texts:
            store.accept(chat, text)
        return chat

    return start
