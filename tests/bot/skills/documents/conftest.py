import pytest

from rejoinder.bot.brain import Brain
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.documents.store import DocumentStore


@pytest.fixture
def reading(settings, engine, models):
    """Stores documents, and news given as (date, text) or (date, title, text), and starts a bot."""

    def start(*documents, news=()):
        items = [
            Document(title[0] if title else "Shop news", text, f"https://news.example/{n}", date)
            for n, (date, *title, text) in enumerate(news)
        ]
        store = DocumentStore(engine)
        store.replace_source("manuals", "docs", documents)
        store.replace_source("feed", "news", items)
        brain = Brain(settings, engine, models)
        brain.refresh()
        return brain

    return start
