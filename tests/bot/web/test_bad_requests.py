import asyncio
import io
import json

from rejoinder.bot.web.bodies import MAX_MESSAGES

USER = {"role": "user", "content": "Hi"}

BAD_TEXT_BODIES = [
    (b"{", 400, "not valid UTF-8 JSON"),
    (b'{"text": "\xff"}', 400, "not valid UTF-8 JSON"),
    (b'{"text": "\xed\xa0\x80"}', 400, "not valid UTF-8 JSON"),
    (b'{"text": ' + b"[" * 100_000, 400, "nested too deeply"),
    (b'{"text": ' + b"9" * 100_000 + b"}", 400, "out of range"),
    (b"", 400, "text"),
    ([], 400, "should be an object"),
    (None, 400, "should be an object"),
    ({"text": None}, 400, "text"),
    ({"text": 5}, 400, "text: Input should be a valid string"),
    ({"text": ["Hi"]}, 400, "text: Input should be a valid string"),
    ({"text": " \n"}, 400, "text: must not be empty"),
    ({"text": "a\0b"}, 400, "NUL"),
    ({"text": "\ud83d"}, 400, "lone surrogate"),
    ({"text": "\ude00 a"}, 400, "lone surrogate"),
    ({"text": "\ud83d\ud83d"}, 400, "lone surrogate"),
    ({"text": "a" * 10_001}, 400, "the limit is 10000"),
    ({"text": "a" * 2**20}, 413, "too large"),
]

BAD_TRANSCRIPTS = [
    ({"text": "Hi", "messages": [USER]}, "exactly one"),
    ({"messages": "Hi"}, "valid array"),
    ({"messages": []}, "at least 1"),
    ({"messages": [USER] * (MAX_MESSAGES + 1)}, f"at most {MAX_MESSAGES}"),
    ({"messages": [{"role": "system", "content": "Hi"}]}, "messages.0.role"),
    ({"messages": [{"role": "user", "content": ""}]}, "messages.0.content: must not be empty"),
    ({"messages": [{"role": "user", "content": "a" * 10_001}]}, "messages.0: too long"),
    ({"messages": [USER, {"role": "assistant", "content": "Hi"}]}, "last message must be from the user"),
]


async def assert_refused(response, status, cause):
    assert response.status == status, cause
    assert cause in (await response.json())["error"]


async def test_every_route_that_takes_text_names_what_is_wrong(client, chat, key):
    for path, headers in (
        ("/v1/ask", key),
        (f"{chat.path}/messages", chat.token),
        (f"{chat.path}/reply", key),
    ):
        for body, status, cause in BAD_TEXT_BODIES:
            raw = body if isinstance(body, bytes) else json.dumps(body).encode()
            await assert_refused(
                await client.post(path, data=io.BytesIO(raw), headers=headers), status, cause
            )
    assert await chat.read() == {"status": "bot", "messages": []}


async def test_bad_transcripts(client, key):
    for body, cause in BAD_TRANSCRIPTS:
        await assert_refused(await client.post("/v1/ask", json=body, headers=key), 400, cause)


async def test_bad_client_ids(chat):
    for client_id in ("", "a\0", "a" * 201, 7, {}):
        await assert_refused(await chat.post("Hi", client_id), 400, "client_id")


async def test_bad_queries(client, chat, key):
    for after in ("-1", "x", "", "1.5", str(2**63), "9" * 5000):
        await assert_refused(
            await client.get(f"{chat.path}/messages?after={after}", headers=key), 400, "after"
        )
    for name, value in (("status", "bot"), ("limit", 0), ("offset", 2**63)):
        await assert_refused(await client.get(f"/v1/handoffs?{name}={value}", headers=key), 400, name)


async def test_unknown_routes_and_methods(client, key):
    await assert_refused(await client.get("/v1/nothing"), 404, "no such route")
    await assert_refused(await client.get("/v1/conversations/%00%ff/messages", headers=key), 404, "no such")
    await assert_refused(await client.get("/v1/ask"), 405, "takes POST")


async def test_a_body_that_is_not_in_its_declared_encoding(client, key):
    response = await client.post(
        "/v1/ask", data=b'{"text": "Hi"}', headers={**key, "Content-Encoding": "gzip"}
    )
    await assert_refused(response, 400, "encoding")


async def test_the_longest_message_fits_however_it_is_escaped(start_app, open_chat):
    chat = await open_chat(await start_app(max_message_length=100_000))
    await chat.staff("claim")
    text = "🙂" * 100_000
    body = io.BytesIO(json.dumps({"text": text}).encode())
    await chat.client.post(f"{chat.path}/messages", data=body, headers=chat.token)
    assert (await chat.read())["messages"][0]["text"] == text


async def test_a_malformed_header_is_not_quoted_in_the_log(client, caplog):
    caplog.set_level("DEBUG")
    reader, writer = await asyncio.open_connection(client.host, client.port)
    writer.write(b"GET /v1/handoffs HTTP/1.1\r\nAuthorization: Bearer private\x01\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()
    await writer.wait_closed()
    assert "Error handling request" in caplog.text
    assert "private" not in caplog.text
