import asyncio
import threading

import pytest

from rejoinder.bot.batching import Batcher, BusyError, ItemError


class Shouter:
    """Holds any batch with "hold" in it until told to go on, and fails any with "bad"."""

    def __init__(self):
        self.batches = []
        self.holding = threading.Event()
        self.go_on = threading.Event()

    def __call__(self, words):
        self.batches.append(list(words))
        if "hold" in words:
            self.holding.set()
            assert self.go_on.wait(30)
        if "bad" in words:
            raise ValueError("bad word")
        return [word.upper() for word in words]


@pytest.fixture
def shouter():
    return Shouter()


@pytest.fixture
async def batcher(shouter):
    async with Batcher(shouter, workers=1, max_batch=4, max_waiting=6) as batcher:
        yield batcher
        shouter.go_on.set()


async def queue_behind_a_held_batch(batcher, shouter, words):
    held = asyncio.create_task(batcher.submit("hold"))
    assert await asyncio.to_thread(shouter.holding.wait, 30)
    queued = [asyncio.create_task(batcher.submit(word)) for word in words]
    await asyncio.sleep(0)
    return held, queued


async def test_a_lone_item_runs_alone_and_off_the_loop():
    async with Batcher(
        lambda items: [(items, threading.current_thread())], workers=1, max_batch=4, max_waiting=4
    ) as batcher:
        batch, thread = await batcher.submit("a")
    assert batch == ["a"]
    assert thread is not threading.current_thread()


async def test_waiting_items_share_batches_up_to_the_largest(batcher, shouter):
    held, queued = await queue_behind_a_held_batch(batcher, shouter, "abcdef")
    shouter.go_on.set()
    assert await asyncio.gather(held, *queued) == ["HOLD", *"ABCDEF"]
    assert shouter.batches == [["hold"], list("abcd"), list("ef")]


async def test_a_bad_item_fails_alone(batcher, shouter):
    _, queued = await queue_behind_a_held_batch(batcher, shouter, ["a", "bad", "c", "d"])
    shouter.go_on.set()
    a, bad, c, d = await asyncio.gather(*queued, return_exceptions=True)
    assert (a, c, d) == ("A", "C", "D")
    assert isinstance(bad, ItemError)
    assert isinstance(bad.__cause__, ValueError)


@pytest.mark.parametrize("kind", [StopIteration, SystemExit, BaseException])
async def test_the_worker_outlives_any_exception(kind):
    def work(items):
        if items == ["bad"]:
            raise kind
        return items

    async with Batcher(work, workers=1, max_batch=1, max_waiting=1) as batcher:
        with pytest.raises(ItemError):
            await batcher.submit("bad")
        assert await batcher.submit("good") == "good"


async def test_a_missing_result_is_an_error_not_a_hang():
    async with Batcher(lambda items: [], workers=1, max_batch=1, max_waiting=1) as batcher:
        with pytest.raises(ItemError):
            await batcher.submit("a")


async def test_cancelled_items_cost_nothing_and_harm_nobody(batcher, shouter):
    held, (a, b, c) = await queue_behind_a_held_batch(batcher, shouter, "abc")
    held.cancel()
    b.cancel()
    shouter.go_on.set()
    assert await asyncio.gather(a, c) == ["A", "C"]
    assert shouter.batches == [["hold"], ["a", "c"]]


async def test_a_full_queue_refuses_and_then_recovers(batcher, shouter):
    _, queued = await queue_behind_a_held_batch(batcher, shouter, "abcdef")
    with pytest.raises(BusyError):
        await batcher.submit("g")
    shouter.go_on.set()
    await asyncio.gather(*queued)
    assert await batcher.submit("g") == "G"


async def test_a_second_worker_passes_a_slow_batch(shouter):
    async with Batcher(shouter, workers=2, max_batch=4, max_waiting=4) as batcher:
        held, (quick,) = await queue_behind_a_held_batch(batcher, shouter, "a")
        assert await quick == "A"
        assert not held.done()
        shouter.go_on.set()


async def test_closing_finishes_what_started_and_refuses_the_rest(shouter):
    async with Batcher(shouter, workers=1, max_batch=4, max_waiting=4) as batcher:
        held, (unstarted,) = await queue_behind_a_held_batch(batcher, shouter, "a")
        unstarted.add_done_callback(lambda _: shouter.go_on.set())
    assert await held == "HOLD"
    assert isinstance(unstarted.exception(), BusyError)
    with pytest.raises(BusyError):
        await batcher.submit("late")
