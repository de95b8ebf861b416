import asyncio

import pytest

KNOWN = "How do I reset my password?"
PERSON = "I want to talk to a person"


async def test_an_unsure_question_is_queued_and_the_staff_reply_reaches_the_visitor(chat):
    question = "How long do I boil an egg?"
    assert (await chat.say(question))["status"] == "waiting"
    (handoff,) = await chat.queue()
    assert (handoff["id"], handoff["reason"], handoff["question"]) == (chat.id, "unsure", question)

    await chat.staff("reply", text="Seven minutes.")
    assert await chat.read(after=2) == {
        "status": "human",
        "messages": [{"seq": 3, "author": "staff", "text": "Seven minutes."}],
    }


async def test_while_waiting_the_bot_answers_and_queues_nothing_twice(chat, settings):
    answer = (await chat.say(KNOWN))["messages"][-1]["text"]
    await chat.say(PERSON)
    queue = await chat.queue()
    replies = [await chat.say(KNOWN), await chat.say(PERSON)]
    assert [(reply["status"], reply["messages"][-1]["text"]) for reply in replies] == [
        ("waiting", answer),
        ("waiting", settings.replies.still_waiting),
    ]
    assert await chat.queue() == queue


async def test_a_claim_silences_the_answer_being_computed(chat, watched):
    async with watched.deciding.closed() as gate:
        asking = asyncio.create_task(chat.say(KNOWN))
        await gate.reached()
        await chat.staff("claim")
    assert (await asking)["status"] == "human"
    await chat.say(KNOWN)
    assert await chat.authors() == ["customer", "customer"]
    assert [(each["reason"], each["question"]) for each in await chat.queue()] == [("claimed", KNOWN)]


async def test_only_one_of_several_claims_wins(chat):
    await chat.say(PERSON)
    claims = await asyncio.gather(*(chat.staff("claim") for _ in range(4)))
    assert sorted(claim.status for claim in claims) == [200, 409, 409, 409]


@pytest.mark.parametrize("ending", ["release", "resolve"])
@pytest.mark.parametrize("staff_came", [True, False])
async def test_the_bot_answers_again_after_a_handoff_ends(chat, ending, staff_came):
    await chat.say(PERSON)
    if staff_came:
        await chat.staff("reply", text="Done.")
    await chat.staff(ending)
    reply = await chat.say(KNOWN)
    assert (reply["status"], reply["messages"][-1]["author"]) == ("bot", "bot")
    assert await chat.queue() == []


async def test_a_visitor_who_was_away_gets_each_reply_once_with_the_new_status(chat):
    seen = (await chat.say(PERSON))["messages"][-1]["seq"]
    await chat.staff("reply", text="One")
    await chat.staff("reply", text="Two")
    await chat.staff("resolve")
    missed = await chat.read(after=seen)
    assert (missed["status"], [each["text"] for each in missed["messages"]]) == ("resolved", ["One", "Two"])
    assert (await chat.read(after=missed["messages"][-1]["seq"]))["messages"] == []


async def test_the_queue_is_oldest_first_and_can_be_filtered_and_paged(client, open_chat, key):
    first, second, third = chats = [await open_chat(client) for _ in range(3)]
    for chat in chats:
        await chat.say(PERSON)
    await first.staff("claim")

    async def listed(query):
        page = await (await client.get(f"/v1/handoffs?{query}", headers=key)).json()
        return page["total"], [each["id"] for each in page["handoffs"]]

    assert await listed("") == (3, [first.id, second.id, third.id])
    assert await listed("status=waiting") == (2, [second.id, third.id])
    assert await listed("offset=1&limit=1") == (3, [second.id])


async def test_an_erased_conversation_is_gone_for_everyone(chat, client, key):
    await chat.say(PERSON)
    assert (await client.delete(chat.path, headers=key)).status == 204
    assert await chat.queue() == []
    attempts = [
        await chat.post(KNOWN),
        await chat.staff("reply", text="Hello?"),
        await client.get(f"{chat.path}/messages", headers=key),
        await client.delete(chat.path, headers=key),
    ]
    assert [attempt.status for attempt in attempts] == [404] * 4
