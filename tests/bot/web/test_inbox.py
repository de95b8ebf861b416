import asyncio
import re

import pytest
from aiohttp import WSMsgType

from rejoinder.bot.web.console.pages import CONSOLE


@pytest.fixture
def console(client):
    return client.app[CONSOLE]


@pytest.fixture
def signed_in(client, console):
    async def headers(name):
        console.accounts.add(name, "a long test password")
        cookie = {"Cookie": f"{console.cookie.name}={console.cookie.sign_ins.without_password(name)}"}
        page = await (await client.get("/console/inbox", headers=cookie)).text()
        return cookie | {"X-CSRF-Token": re.search(r'name="csrf-token" content="(\w+)"', page)[1]}

    return headers


@pytest.fixture
def act(client, chat):
    async def act(staff, action, **body):
        response = await client.post(f"/console/conversations/{chat.id}/{action}", json=body, headers=staff)
        return response.status if response.ok else (response.status, (await response.json())["error"])

    return act


async def test_of_two_claims_one_wins_and_the_other_hears_who(act, signed_in):
    staff = {name: await signed_in(name) for name in ("Days", "Nights")}
    outcomes = await asyncio.gather(*(act(headers, "claim") for headers in staff.values()))
    winner = list(staff)[outcomes.index(204)]
    assert (409, f"This conversation is already claimed by {winner}.") in outcomes


async def test_a_reply_is_held_until_a_colleagues_is_seen_and_a_retry_is_stored_once(
    act, chat, console, signed_in
):
    days, nights = await signed_in("Days"), await signed_in("Nights")
    assert await act(days, "reply", text="Refunded.", client_id="a", seen=0) == 204
    assert await act(days, "resolve") == 204
    late = {"text": "Anything else?", "client_id": "b"}
    refusal = (409, "Days replied while you were writing. Read that first.")
    assert await act(nights, "reply", **late, seen=0) == refusal
    assert [await act(nights, "reply", **late, seen=1) for _ in range(2)] == [204, 204]
    for client_id in ("a", "a", "b"):
        assert await act(nights, "note", text=f"Private {client_id}.", client_id=client_id) == 204
    assert [each.text for each in console.desk.queue.notes(chat.id)] == ["Private a.", "Private b."]
    assert [each["text"] for each in (await chat.read())["messages"]] == ["Refunded.", "Anything else?"]


async def test_bad_input_is_named(client, act, signed_in):
    days = await signed_in("Days")
    assert await act(days, "note", text=" ") == (400, "text: must not be empty.")
    assert await act(days, "transfer", to="Nobody") == (400, "There is no such member of staff.")
    for query in (
        "tab=x",
        "time=nan",
        "before=0",
        f"since={10**30}",
        "after=%00",
        "part=base",
        f"q={'a' * 201}",
    ):
        response = await client.get(f"/console/inbox?{query}", headers=days)
        assert (response.status, (await response.json())["error"].split(":")[0]) == (400, query.split("=")[0])
    assert (await client.get("/console/conversations/gone", headers=days)).status == 404


async def test_the_socket_marks_staff_online_tells_of_handoffs_and_lets_the_server_stop(
    client, chat, console, signed_in
):
    socket = await client.ws_connect("/console/inbox/live", headers=await signed_in("Days"))
    assert await socket.receive_json() == {"waiting": 0, "changed": [], "alerts": []}
    assert console.desk.changes.staff_online() == ["Days"]
    console.desk.store.ask_for_person(chat.id)
    while not (news := await socket.receive_json(timeout=30))["alerts"]:
        pass
    assert (news["waiting"], news["alerts"]) == (1, [{"kind": "handoff", "conversation": chat.id}])
    stopping = asyncio.create_task(client.app.shutdown())
    while (await socket.receive(timeout=30)).type == WSMsgType.TEXT:
        pass
    await stopping
    assert socket.close_code == 1001
