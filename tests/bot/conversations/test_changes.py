import asyncio

import pytest

from rejoinder.bot.conversations import changes as changes_module
from rejoinder.bot.conversations.changes import Changes
from tests.history import erase


async def next_change(subscription):
    return await asyncio.wait_for(subscription.wait(), 30)


async def test_every_write_wakes_subscribers_once_it_can_be_read(office_with):
    office = office_with()
    store, queue, chat = office.store, office.queue, office.id
    writes = [
        (store.accept, ("Hello",), "bot"),
        (store.ask_for_person, (), "waiting"),
        (store.cancel_wait, (), "bot"),
        (queue.claim, ("Day shift",), "human"),
        (queue.reply, ("Hello", "Day shift"), "human"),
        (queue.add_note, ("A note", "Day shift"), "human"),
        (queue.transfer, ("Day shift", "Night shift"), "human"),
        (queue.release, (), "bot"),
        (queue.resolve, (), "resolved"),
    ]
    with office.changes.subscribe(chat) as one, office.changes.subscribe() as every:
        for write, arguments, status in writes:
            writing = asyncio.create_task(asyncio.to_thread(write, chat, *arguments))
            assert (await next_change(one), await next_change(every), office.status) == (
                {chat},
                {chat},
                status,
            )
            await writing
        other = store.create().id
        erase(office, chat)
        assert (await next_change(one), await next_change(every)) == ({chat}, {chat, other})


async def test_typing_lapses_and_says_so(monkeypatch):
    monkeypatch.setattr(changes_module, "TYPING_SECONDS", 0)
    changes = Changes()
    changes.set_typing("chat", "Day shift")
    assert (changes.staff_typing("chat"), changes.customer_typing("chat")) == (["Day shift"], False)
    with changes.subscribe("chat") as subscription:
        assert await next_change(subscription) == {"chat"}
    assert changes.staff_typing("chat") == []


def test_staff_are_online_until_their_last_page_closes():
    changes = Changes()
    with changes.online("Day shift"):
        with pytest.raises(ConnectionError), changes.online("Day shift"):
            raise ConnectionError
        assert changes.staff_online() == ["Day shift"]
    assert changes.staff_online() == []
