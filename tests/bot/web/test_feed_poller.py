import asyncio

import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.cli.document_listing import source_lines
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.bot.web.feed_poller import FeedPoller
from rejoinder.bot.web.server import serve_until
from rejoinder.knowledge.documents.feed_store import FeedStore
from rejoinder.knowledge.documents.importing import Importer
from rejoinder.knowledge.documents.store import DocumentStore

pytest_plugins = ["tests.sites"]

SALE = {"guid": "1", "title": "Sale", "description": "Tents are half price."}
MOVE = {"guid": "2", "title": "Move", "description": "The shop has moved to the harbour."}


@pytest.fixture
def subscribed_at(engine, site):
    site.publish(SALE)
    Importer(engine, "news").add(f"http://shop:sesame@127.0.0.1:{site.port}/feed")
    [feed] = FeedStore(engine).feeds().values()
    return feed.polled_at


@pytest.fixture
def poll_after(settings, engine, models, subscribed_at):
    """Each call has a new poller, as after a restart."""
    brain = Brain(settings, engine, models)
    return lambda minutes: FeedPoller(settings, engine, brain).poll_due(subscribed_at + 60 * minutes)


def test_the_schedule_survives_restarts(poll_after, site):
    requests = []
    for minutes in (29, 31, 60, 62):
        poll_after(minutes)
        requests.append(len(site.requests))
    assert requests == [1, 2, 2, 3]


def test_a_failing_feed_is_logged_once_and_listed(poll_after, site, settings, caplog):
    site.pages["/feed"] = 503, {}, ""
    poll_after(31)
    poll_after(62)
    [line] = source_lines(Workspace(data=settings.data))
    assert "1 news item" in line and line.endswith("failed: the server answered with status 503.")
    assert len(site.requests) == 3 and caplog.text.count("status 503") == 1 and "sesame" not in caplog.text


@pytest.mark.usefixtures("subscribed_at")
async def test_a_running_server_takes_in_new_items(settings, engine, models, site, eventually):
    settings = settings.model_copy(update={"port": 0, "feed_minutes": 0.001})
    brain, stop = Brain(settings, engine, models), asyncio.Event()
    site.publish(MOVE)

    async def has_both():
        return len(DocumentStore(engine).snapshot()[1]) == 2 and brain.ready

    serving = asyncio.create_task(serve_until(stop, settings, engine, brain, print))
    try:
        await eventually(has_both)
    finally:
        stop.set()
        await serving
