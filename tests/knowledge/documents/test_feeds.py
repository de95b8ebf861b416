from dataclasses import replace
from datetime import datetime

import pytest

from rejoinder.knowledge.documents import feeds
from rejoinder.knowledge.documents.editing import Tally
from rejoinder.knowledge.documents.feed_store import FeedStore
from rejoinder.knowledge.documents.fetching import Fetcher
from rejoinder.knowledge.documents.importing import Importer
from rejoinder.knowledge.documents.store import DocumentStore

pytest_plugins = ["tests.sites"]

SALE = {
    "guid": "1",
    "title": "Sale",
    "description": "Tents are half price.",
    "pubDate": "2020-03-01T09:00:00Z",
}
MOVE = {"guid": "2", "title": "Move", "description": "The shop has moved.", "pubDate": "2020-04-01T09:00:00Z"}
STORY = "The new warehouse opened on Monday, and parcels now leave on the day that they are ordered. " * 6
PAGE = 200, {"Content-Type": "text/html"}, f"<html><body><article><p>{STORY}</p></article></body></html>"
AS_PUBLIC = Fetcher(is_public=lambda host: host == "127.0.0.1")


class Subscription:
    def __init__(self, engine, address):
        self.store, self.feeds = DocumentStore(engine), FeedStore(engine)
        self.report = Importer(engine, "news").add(address)

    @property
    def feed(self):
        [feed] = self.feeds.feeds().values()
        return feed

    @property
    def items(self):
        return {document.id: document for document in self.store.snapshot()[1]}

    def fetch(self, at="2030-01-01T00:00:00Z", fetcher=None):
        return feeds.poll(self.feed, self.feeds, fetcher or Fetcher(), datetime.fromisoformat(at).timestamp())

    def poll(self, *args, **kwargs):
        return self.feeds.record(self.fetch(*args, **kwargs))


@pytest.fixture
def news(engine, site):
    site.publish(SALE)
    return Subscription(engine, f"{site.url}/feed")


def test_items_accumulate_and_edits_keep_their_id(news, site):
    assert news.report.tally == Tally(added=1)
    site.publish(MOVE)
    assert news.poll() == Tally(added=1)
    site.publish(MOVE, SALE | {"title": "Sale over", "description": "Tents are full price."})
    assert news.poll() == Tally(changed=1, unchanged=1)
    assert {key: (each.text, each.date, each.kind) for key, each in news.items.items()} == {
        "sale": ("Tents are full price.", "2020-03-01T09:00:00Z", "news"),
        "move": ("The shop has moved.", "2020-04-01T09:00:00Z", "news"),
    }


def test_an_unchanged_feed_changes_nothing(news, site):
    revision, etag = news.store.revision(), news.feed.etag
    assert news.poll() == Tally() and site.requests[-1].headers["If-None-Match"] == etag
    assert (news.store.revision(), news.feed.etag, news.feed.error) == (revision, etag, None)

    modified = "Sun, 01 Mar 2020 09:00:00 GMT"
    site.pages["/feed"] = 200, {"Last-Modified": modified}, "<rss><channel></channel></rss>"
    news.poll()
    news.poll()
    assert site.requests[-1].headers["If-Modified-Since"] == modified and news.store.revision() == revision


def test_missing_and_future_dates_become_the_time_first_seen(news, site):
    undated, future = {"guid": "3", "title": "Undated"}, MOVE | {"pubDate": "2099-01-01T00:00:00Z"}
    site.publish(undated, future)
    news.poll("2030-01-01T00:00:00Z")
    site.publish(undated | {"description": "Edited."}, future | {"description": "Edited."})
    assert news.poll("2031-01-01T00:00:00Z") == Tally(changed=2)
    assert news.items["undated"].date == news.items["move"].date == "2030-01-01T00:00:00Z"


def test_items_that_share_a_link_stay_apart(news, site):
    first, second = ({"title": title, "link": f"{site.url}/status"} for title in ("Down", "Up"))
    for items in ([first], [second, first], [second]):
        site.publish(*items)
        news.poll()
    assert {key: each.text for key, each in news.items.items() if key != "sale"} == {
        "down": "Down",
        "up": "Up",
    }


def test_a_removed_item_stays_removed(news, site):
    site.publish(SALE | {"description": "Edited."}, MOVE)
    under_way = news.fetch()
    news.store.remove(["sale"], "news")
    news.feeds.record(under_way)
    site.publish(SALE | {"description": "Edited again."}, MOVE)
    news.poll()
    assert list(news.items) == ["move"]


def test_a_poll_under_way_does_not_bring_back_a_removed_feed(news, site):
    site.publish(MOVE)
    under_way = news.fetch()
    assert news.store.remove([f"{site.url}/feed"], "news") == 1
    news.feeds.record(under_way)
    assert (news.items, news.feeds.feeds()) == ({}, {})


@pytest.mark.parametrize(
    ("page", "cause"), [((503, {}, ""), "status 503"), (PAGE, "no longer"), ("<rss>", "cut")]
)
def test_a_failing_feed_keeps_its_items(news, site, engine, page, cause):
    site.pages["/feed"] = page
    news.poll()
    assert cause in news.feed.error
    assert cause in Importer(engine, "news").add(f"{site.url}/feed").failures[0]
    assert list(news.items) == ["sale"]
    site.publish(SALE)
    news.poll()
    assert news.feed.error is None


def test_a_feed_that_was_public_is_not_polled_at_a_private_address(news, site):
    failed = feeds.poll(replace(news.feed, private=False), news.feeds, Fetcher(), 0)
    assert "not public" in failed.feed.error and len(site.requests) == 1


def test_a_teaser_is_not_followed_to_a_private_address(engine, site):
    site.pages["/story"] = PAGE
    site.publish(SALE | {"link": f"{site.url}/story"})
    assert Subscription(engine, f"{site.url}/feed").items["sale"].text == SALE["description"]
    assert [request.path for request in site.requests] == ["/feed"]


def test_the_pages_of_the_newest_teasers_are_fetched_once(news, site, monkeypatch):
    monkeypatch.setattr(feeds, "MAX_PAGES", 2)
    site.pages |= {"/a": PAGE, "/c": PAGE}
    teasers = [
        MOVE
        | {"guid": name, "title": name, "link": f"{site.url}/{name}", "pubDate": f"2020-05-0{day}T09:00:00Z"}
        for day, name in enumerate("abc", 1)
    ]
    site.publish(*teasers)
    news.poll(fetcher=AS_PUBLIC)
    site.publish(*teasers[:2], teasers[2] | {"pubDate": "2020-06-01T09:00:00Z"})
    assert news.poll(fetcher=AS_PUBLIC) == Tally(changed=1, unchanged=2)
    assert [news.items[name].text.strip() for name in "abc"] == [*[MOVE["description"]] * 2, STORY.strip()]
    assert sorted(request.path for request in site.requests if request.path != "/feed") == ["/b", "/c"]


def test_credentials_reach_the_feed_and_nothing_else(engine, site, new_site):
    other = new_site()
    site.publish(
        SALE | {"link": "/sale?token=sesame", "description": '<a href="/off?token=sesame">Leave</a>'}
    )
    news = Subscription(engine, f"http://shop:barley@127.0.0.1:{site.port}/feed?token=sesame")
    site.publish(MOVE | {"link": f"{other.url}/move?token=sesame"})
    news.poll(fetcher=AS_PUBLIC)
    assert {(each.path, each.headers["Authorization"]) for each in site.requests} == {
        ("/feed?token=sesame", "Basic c2hvcDpiYXJsZXk=")
    }
    assert [(each.path, each.headers["Authorization"]) for each in other.requests] == [("/move", None)]
    assert news.items["sale"].url == f"{site.url}/sale"
    visible = repr([news.items, news.store.sources(), news.report, news.feed])
    assert "sesame" not in visible and "barley" not in visible
