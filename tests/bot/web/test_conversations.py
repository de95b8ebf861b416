import asyncio
import logging

from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.knowledge.database import writing
from rejoinder.knowledge.errors import StorageError

KNOWN = "How do I reset my password?"


async def test_a_message_comes_back_with_its_reply(chat):
    reply = await chat.say(KNOWN)
    question, answer = reply["messages"]
    assert reply["status"] == "bot"
    assert question == {"seq": 1, "author": "customer", "text": KNOWN}
    assert (answer["seq"], answer["author"]) == (2, "bot")
    assert "password" in answer["text"].lower()
    assert await chat.read() == reply
    assert (await chat.read(after=1))["messages"] == [answer]
    assert await chat.queue() == []


async def test_a_repeated_client_id_is_stored_and_answered_once(chat, watched):
    first, *retries = await asyncio.gather(*(chat.say(KNOWN, "one") for _ in range(5)))
    await chat.say("Thanks", "two")
    retries.append(await chat.say(KNOWN, "one"))
    assert retries == [first] * 5
    assert await chat.authors() == ["customer", "bot"] * 2
    assert len(watched.asked) == 2


async def test_one_turn_at_a_time(chat, watched, eventually):
    async def both_are_stored():
        return await chat.authors() == ["customer", "customer"]

    async with watched.deciding.closed() as gate:
        first = asyncio.create_task(chat.say(KNOWN))
        await gate.reached()
        second = asyncio.create_task(chat.say("Thanks"))
        await eventually(both_are_stored)
    first, second = await first, await second
    assert [[message["seq"] for message in each["messages"]] for each in (first, second)] == [[1, 3], [2, 4]]
    assert watched.asked == [[KNOWN], [KNOWN, first["messages"][1]["text"], "Thanks"]]


async def test_a_message_left_by_a_crash_is_answered_after_the_restart(
    settings, engine, start_app, eventually
):
    store = ConversationStore(settings, engine)
    answerable, unanswerable = store.create().id, store.create().id
    store.accept(answerable, KNOWN)
    store.accept(unanswerable, "I want to talk to a person")

    async def caught_up():
        return not store.unanswered()

    await start_app()
    await eventually(caught_up)
    assert [message.author for message in store.read(answerable).messages] == ["customer", "bot"]
    assert store.read(unanswerable).status == "waiting"


async def test_a_message_sent_while_loading_is_answered_once_loaded(
    start_app, open_chat, watched, eventually
):
    watched.ready = False
    chat = await open_chat(await start_app())
    assert (await chat.post(KNOWN, "one")).status == 503
    assert watched.asked == []

    async def answered():
        return await chat.authors() == ["customer", "bot"]

    watched.ready = True
    await eventually(answered)
    assert await chat.say(KNOWN, "one") == await chat.read()


async def test_a_dropped_request_is_still_answered_once(chat, watched):
    async with watched.deciding.closed() as gate:
        dropped = asyncio.create_task(chat.say(KNOWN, "one"))
        await gate.reached()
        dropped.cancel()
    await chat.say(KNOWN, "one")
    assert await chat.authors() == ["customer", "bot"]


async def test_a_reply_that_could_not_be_stored_is_given_on_the_retry(chat, monkeypatch):
    def disk_full(*_):
        raise StorageError("Cannot write to the database /private/path: disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(ConversationStore, "finish_turn", disk_full)
        refused = await chat.post(KNOWN, "one")
    assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
    assert "private" not in await refused.text()
    await chat.say(KNOWN, "one")
    assert await chat.authors() == ["customer", "bot"]


async def test_a_failing_brain_hands_off_and_the_log_holds_no_secret(chat, watched, settings, caplog):
    caplog.set_level(logging.DEBUG)
    private = "my card is 4111"
    watched.decide_error = ValueError(private)
    reply = await chat.say(private)
    assert (reply["status"], reply["messages"][-1]["text"]) == ("waiting", settings.replies.handoff)
    assert [(each["reason"], each["question"]) for each in await chat.queue()] == [("error", private)]
    assert "ValueError" in caplog.text
    assert private not in caplog.text
    assert chat.token["Authorization"].split()[1] not in caplog.text


async def test_too_many_messages_are_refused_and_not_stored(start_app, open_chat):
    chat = await open_chat(await start_app(messages_per_minute=1))
    await chat.say(KNOWN)
    refused = await chat.post(KNOWN)
    assert refused.status == 429
    assert int(refused.headers["Retry-After"]) > 0
    assert "1 a minute" in (await refused.json())["error"]
    assert await chat.authors() == ["customer", "bot"]


async def test_reads_go_on_while_an_import_holds_the_write_lock(chat, client, engine):
    with writing(engine):
        blocked = [asyncio.ensure_future(client.post("/v1/conversations")) for _ in range(40)]
        async with asyncio.timeout(20):
            for _ in range(3):
                assert await chat.authors() == []
        assert not any(request.done() for request in blocked)
    assert {response.status for response in await asyncio.gather(*blocked)} == {200}
