import asyncio

import pytest
from aiohttp import WSCloseCode, WSMsgType, WSServerHandshakeError

from rejoinder.bot.web.app import DESK
from rejoinder.bot.web.widget import sockets
from rejoinder.bot.widget_settings import WidgetSettings


async def connect(chat, **hello):
    socket = await chat.client.ws_connect(f"{chat.path}/socket")
    await socket.send_json({"token": chat.token["Authorization"].split()[1]} | hello)
    return socket


async def until(socket, check):
    """The first frame that passes, and all the messages up to it."""
    messages = []
    while True:
        frame = await socket.receive_json(timeout=30)
        messages += frame.get("messages", [])
        if check(frame):
            return frame, messages


async def test_it_pushes_each_message_after_a_seq_once_then_status_and_erasure(chat):
    await chat.say("Hello")
    socket = await connect(chat, after=1)
    await chat.staff("reply", text="**One**")
    await chat.say("*mine*", client_id="c1")
    await chat.staff("resolve")
    _, messages = await until(socket, lambda view: view["status"] == "resolved")
    assert [each["seq"] for each in messages] == [2, 3, 4]
    assert messages[1]["html"] == "<p><strong>One</strong></p>\n"
    assert messages[2] == {"seq": 4, "author": "customer", "text": "*mine*", "client_id": "c1"}
    await chat.client.delete(chat.path, headers=chat.key)
    assert (await until(socket, lambda frame: "error" in frame))[0]["code"] == 404
    assert (await socket.receive()).type is WSMsgType.CLOSE


async def test_typing_goes_both_ways(chat, watched):
    changes, socket = chat.client.app[DESK].changes, await connect(chat)
    async with watched.deciding.closed():
        asking = asyncio.create_task(chat.say("Hello"))
        await until(socket, lambda view: view["typing"] == {"author": "bot"})
    await asking
    with changes.subscribe(chat.id) as subscription:
        await socket.send_json({"typing": True})
        await subscription.wait()
        assert changes.customer_typing(chat.id)
    changes.set_typing(chat.id, "account-name")
    await until(socket, lambda view: view["typing"] == {"author": "staff", "name": None})


@pytest.mark.parametrize(
    ("hello", "code"), [({"token": "wrong"}, 403), ({"token": None}, 403), ({"after": -1}, 400)]
)
async def test_a_bad_first_frame_is_refused(chat, hello, code):
    assert (await (await connect(chat, **hello)).receive_json())["code"] == code


async def test_silence_is_refused_before_the_first_frame_and_filled_after_it(chat, monkeypatch):
    socket = await connect(chat)
    await socket.receive_json()
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.01)
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    chat.client.app[DESK].changes.notify(chat.id)
    assert [(await socket.receive_json())["messages"] for _ in range(3)] == [[], [], []]
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 25)
    assert (await (await chat.client.ws_connect(f"{chat.path}/socket")).receive_json())["code"] == 400


async def test_frames_and_sockets_are_bounded(start_app, open_chat):
    chat = await open_chat(await start_app(widget=WidgetSettings(max_sockets=sockets.MAX_SOCKETS_EACH + 2)))
    held = [await connect(chat) for _ in range(sockets.MAX_SOCKETS_EACH)]
    assert [(await each.receive_json())["status"] for each in held] == ["bot"] * len(held)
    assert (await (await connect(chat)).receive_json())["code"] == 429
    await held[0].send_str("x" * 10_000)
    assert (await held[0].receive()).data == WSCloseCode.MESSAGE_TOO_BIG
    with pytest.raises(WSServerHandshakeError, match="503"):
        await connect(await open_chat(await start_app(widget=WidgetSettings(max_sockets=0))))


async def test_shutdown_does_not_wait_for_sockets_that_never_answer(chat):
    following, silent = await connect(chat), await chat.client.ws_connect(f"{chat.path}/socket")
    await following.receive_json()
    await asyncio.wait_for(chat.client.server.close(), 20)  # Left open, they would hold it for a minute.
    assert [(await each.receive()).type for each in (following, silent)] == [WSMsgType.CLOSE] * 2
