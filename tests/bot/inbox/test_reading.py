import pytest
from sqlalchemy import update

from rejoinder.bot.conversations.tables import conversations, handoffs
from rejoinder.bot.decision import Candidate, Decision, Source
from rejoinder.bot.inbox import dossier, lists
from rejoinder.bot.inbox.news import Alert, Lookout
from rejoinder.knowledge.database import writing


def listed(engine, tab):
    ids, onward = [], {}
    with engine.connect() as connection:
        while onward is not None:
            page = lists.of_tab(connection, tab, "Days", **onward)
            ids, onward = ids + [row.id for row in page.rows], page.onward
    return ids


def read(engine, chat, since=None):
    with engine.connect() as connection:
        return dossier.read(connection, chat, since)


@pytest.fixture(autouse=True)
def _short_pages(monkeypatch):
    monkeypatch.setattr(lists, "PAGE_LENGTH", 2)
    monkeypatch.setattr(dossier, "MESSAGES_SHOWN", 4)


def test_waiting_is_by_longest_wait_and_the_others_by_latest_change(engine, store, queue, chat_of):
    a, b, c, mine, theirs = (chat_of("hello") for _ in range(5))
    for chat in (c, a, b):
        store.ask_for_person(chat)
    queue.claim(mine, "Days")
    queue.claim(theirs, "Nights")
    store.accept(c, "anyone?")
    assert listed(engine, "waiting") == [c, a, b]
    assert listed(engine, "mine") == [mine]
    assert listed(engine, "all") == [c, theirs, mine, b, a]
    with engine.connect() as connection:
        assert lists.counts(connection, "Days") == {"waiting": 3, "mine": 1, "all": 5}


def test_paging_loses_nothing_among_equal_times(engine, store, chat_of):
    chats = sorted(chat_of() for _ in range(5))
    for chat in chats:
        store.ask_for_person(chat)
    with writing(engine) as connection:
        connection.execute(update(conversations).values(updated_at=0.1))
        connection.execute(update(handoffs).values(created_at=0.1))
    assert listed(engine, "waiting") == listed(engine, "all")[::-1] == chats


def test_notes_and_handoffs_stand_among_the_latest_messages(engine, store, queue, chat_of):
    chat = chat_of("one")
    queue.add_note(chat, "early", "Days")
    store.accept(chat, "two")
    store.ask_for_person(chat)
    queue.add_note(chat, "late", "Days")
    queue.reply(chat, "three", "Days")
    queue.resolve(chat, "Days")
    store.accept(chat, "four")
    latest = ["message", "message", "opened", "note", "message", "ended", "message"]
    assert [entry.kind for entry in read(engine, chat).entries] == latest
    assert [entry.kind for entry in read(engine, chat, since=1).entries] == ["message", "note", *latest]
    assert read(engine, "gone") is None


def test_suggestions_follow_what_is_asked_while_waiting(engine, store, queue, chat_of):
    chat = chat_of()
    store.ask_for_person(chat)
    sources = (Source("Returns", "https://example.com/returns"), Source("Odd", "javascript:void(0)"))
    for text, candidates in [("send it back?", (Candidate("faq", "r", "Yes.", 0.4, sources),)), ("??", ())]:
        store.accept(chat, text)
        store.finish_turn(store.next_turn(chat), Decision("handoff", "Wait.", None, 0.4, candidates))
    found = read(engine, chat)
    assert (found.reason, found.question) == ("asked_for_person", "send it back?")
    assert [(each.text, each.is_sent) for each in found.suggestions] == [
        ("Yes.\n\nhttps://example.com/returns", False)
    ]
    queue.reply(chat, found.suggestions[0].text, "Days")
    assert read(engine, chat).suggestions[0].is_sent


def test_other_conversations_are_the_same_customers_only(engine, chat_of):
    first, second, third = (chat_of(customer_id="c-1") for _ in range(3))
    anonymous, _, _ = chat_of(), chat_of(), chat_of(customer_id="c-2")
    assert [row.id for row in read(engine, second).others] == [third, first]
    assert read(engine, anonymous).others == []


def test_alerts_are_for_handoffs_and_for_ones_own_conversations(engine, store, queue, chat_of):
    old, new, given = chat_of(), chat_of(), chat_of()
    store.ask_for_person(old)
    lookout = Lookout(engine, "Days")
    assert lookout.look() == []
    store.ask_for_person(new)
    queue.reply(old, "On it.", "Days")
    queue.claim(given, "Nights")
    store.accept(given, "not for Days")
    assert (lookout.look(), lookout.waiting) == ([Alert("handoff", new)], {new})
    store.accept(old, "thanks")
    queue.transfer(given, "Nights", "Days")
    assert set(lookout.look()) == {Alert("message", old), Alert("transfer", given)}
    assert lookout.look() == []
