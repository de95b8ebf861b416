import asyncio
import io

import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.web import ranker
from rejoinder.bot.web.app import create_app

DISK = {"role": "user", "content": "How much disk space is left?"}
REPLIES = ["Restart the bluetooth service.", "Run df -h to see the free space on each disk."]


@pytest.fixture
def rank(client, key):
    def post(messages=(DISK,), candidates=REPLIES):
        body = {"messages": messages, "candidates": candidates}
        return asyncio.ensure_future(client.post("/v1/rank", json=body, headers=key))

    return post


@pytest.fixture
def start_empty(aiohttp_client, settings, engine):
    async def start(models=None, **changed_settings):
        brain = Brain(settings.model_copy(update=changed_settings), engine, models)
        brain.refresh()
        return await aiohttp_client(create_app(settings, engine, brain))

    return start


async def scores_of(posted):
    response = await posted
    assert response.status == 200, await response.text()
    return (await response.json())["scores"]


async def test_the_fitting_reply_wins_even_with_an_empty_store(start_empty, models, key):
    client = await start_empty(models)
    body = {"messages": [DISK], "candidates": REPLIES}
    stray, fitting = await scores_of(client.post("/v1/rank", json=body, headers=key))
    assert stray < 0 < fitting


async def test_a_model_that_cannot_be_loaded_is_named(start_empty, key, tmp_path):
    client = await start_empty(encoder=str(tmp_path / "no-such-model"), model_cache=tmp_path / "cache")
    response = await client.post("/v1/rank", json={"messages": [DISK], "candidates": REPLIES}, headers=key)
    assert response.status == 503
    assert "no-such-model" in (await response.json())["error"]


async def test_runs_of_messages_are_turns_and_either_side_may_be_last(rank, watched):
    lines = [("user", "Hi"), ("assistant", " "), ("user", "My disk is full"), ("assistant", "Which one?")]
    await scores_of(rank([{"role": role, "content": content} for role, content in lines]))
    assert watched.ranked == [["Hi\nMy disk is full", "Which one?"]]


async def test_a_score_does_not_depend_on_the_other_candidates(rank):
    texts = [*REPLIES, "", "\0 🙂", "pasted log " * 400]
    alone = [(await scores_of(rank(candidates=[text])))[0] for text in texts]
    # A thousand, in a body over the other routes' limit.
    assert await scores_of(rank(candidates=(texts[:4] + texts[4:] * 4) * 125)) == pytest.approx(
        (alone[:4] + alone[4:] * 4) * 125, abs=1e-3
    )
    assert await scores_of(rank(candidates=[])) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"messages": []}, "messages: List should have at least 1"),
        ({"messages": [DISK] * 10_001}, "messages: List should have at most 10000"),
        ({"messages": [{"role": "user", "content": " "}]}, "must not all be empty"),
        ({"messages": [{"role": "system", "content": "a"}]}, "messages.0.role"),
        ({"candidates": "a"}, "candidates: Input should be a valid array"),
        ({"candidates": ["a", 5]}, "candidates.1: Input should be a valid string"),
        ({"candidates": ["a"] * 10_001}, "candidates: List should have at most 10000"),
        ({"candidates": ["a" * 100_001]}, "candidates.0: String should have at most 100000"),
    ],
)
async def test_a_bad_body_is_refused_before_any_scoring(rank, watched, body, cause):
    response = await rank(**body)
    assert (response.status, watched.ranked) == (400, [])
    assert cause in (await response.json())["error"]


async def test_too_large_a_body_is_told_the_limit(client, key):
    response = await client.post("/v1/rank", data=io.BytesIO(b" " * (2**24 + 1)), headers=key)
    assert response.status == 413
    assert str(2**24) in (await response.json())["error"]


async def test_refuses_before_the_first_load(start_app, key, watched):
    watched.ready = False
    client = await start_app()
    response = await client.post("/v1/rank", json={"messages": [DISK], "candidates": REPLIES}, headers=key)
    assert (response.status, response.headers["Retry-After"], watched.ranked) == (503, "1", [])


async def test_questions_are_answered_while_rankings_are_stuck(client, key, rank, watched, monkeypatch):
    monkeypatch.setattr(ranker, "MAX_UNDER_WAY", 2)
    async with watched.ranking.closed() as gate:
        long = rank(candidates=REPLIES * 100)
        await gate.reached()
        others = [rank([{"role": "user", "content": "short"}]) for _ in range(2)]
        (refused,), (short,) = await asyncio.wait(others, return_when=asyncio.FIRST_COMPLETED)
        assert (refused.result().status, refused.result().headers["Retry-After"]) == (503, "1")
        asked = await client.post("/v1/ask", json={"text": "How do I reset my password?"}, headers=key)
        assert (await asked.json())["action"] == "answer"
    assert [len(await scores_of(each)) for each in (long, short)] == [200, 2]
    assert watched.ranked.index(["short"]) == 1
    assert (await rank()).status == 200
