import asyncio

from rejoinder.bot.conversations import answerer
from rejoinder.bot.decision import Message
from rejoinder.knowledge.database import metadata

QUESTION = {"text": "How do I reset my password?"}


async def test_returns_the_whole_decision_and_stores_nothing(client, key, brain, engine):
    decision = await (await client.post("/v1/ask", json=QUESTION, headers=key)).json()
    (expected,) = brain.decide([[Message("user", QUESTION["text"])]])
    [best] = expected.candidates
    source = {"title": QUESTION["text"], "url": best.sources[0].url, "date": None, "quote": None}
    shared = {"skill": "faq", "text": best.text, "confidence": 1}
    candidate = shared | {"id": "reset-password", "sources": [source], "follow_ups": list(best.follow_ups)}
    assert decision == shared | {
        "action": "answer",
        "candidates": [candidate],
        "choices": list(best.follow_ups),
        "reason": None,
    }
    with engine.connect() as connection:
        assert connection.execute(metadata.tables["conversations"].select()).all() == []


async def test_passes_a_transcript_on_unchanged(client, key, watched, settings):
    lines = [("user", " Hi "), ("assistant", "a" * (settings.max_message_length + 1)), ("user", "Café 🙂")]
    body = {"messages": [{"role": role, "content": content} for role, content in lines]}
    assert (await client.post("/v1/ask", json=body, headers=key)).status == 200
    assert watched.asked == [[content for _, content in lines]]


async def test_a_failing_brain_hands_off(client, key, watched):
    watched.decide_error = RuntimeError()
    decision = await (await client.post("/v1/ask", json=QUESTION, headers=key)).json()
    assert (decision["action"], decision["reason"]) == ("handoff", "error")


async def test_overload_is_refused_while_health_checks_pass(start_app, key, watched, monkeypatch):
    monkeypatch.setattr(answerer, "MAX_WAITING", 1)
    client = await start_app()

    def ask():
        return asyncio.ensure_future(client.post("/v1/ask", json=QUESTION, headers=key))

    async with watched.deciding.closed() as gate:
        running = ask()
        await gate.reached()
        (refused,), (waiting,) = await asyncio.wait([ask(), ask()], return_when=asyncio.FIRST_COMPLETED)
        assert (refused.result().status, refused.result().headers["Retry-After"]) == (503, "1")
        assert (await client.get("/healthz")).status == 200
    assert [(await each).status for each in (running, waiting)] == [200, 200]


async def test_refuses_before_the_first_load_but_not_during_a_rebuild(start_app, key, watched):
    watched.ready = False
    client = await start_app()

    async def statuses():
        asked = await client.post("/v1/ask", json=QUESTION, headers=key)
        return asked.status, (await client.get("/readyz")).status

    assert await statuses() == (503, 503)
    assert watched.asked == []
    watched.ready = True
    assert await statuses() == (200, 200)
    watched.ready = False
    assert await statuses() == (200, 503)
