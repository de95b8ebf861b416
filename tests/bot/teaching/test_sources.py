import pytest

from rejoinder.bot.teaching.sources import Source, Sources
from rejoinder.bot.teaching.uploads import read_document_upload, read_faq_upload
from rejoinder.knowledge.documents.feed_store import Feed, FeedStore, Poll
from rejoinder.knowledge.documents.store import DocumentStore
from rejoinder.knowledge.errors import FileError, UnknownNameError

NEWS = b'{"title": "Shop reopens", "date": "2026-03-01", "text": "The shop reopens on Monday."}\n'


def test_an_upload_is_named_by_its_file_alone():
    file = read_faq_upload("C:\\Users\\x/../faq.csv", b"question,answer\nWhen?,Now.\n")
    assert (file.source, file.entries[0].answer) == ("uploads/faq.csv", "Now.")


@pytest.mark.parametrize(
    ("name", "data", "cause"), [("a.exe", b"x", "not supported"), ("a.csv", b"", "empty")]
)
def test_a_bad_upload_names_its_cause(name, data, cause):
    with pytest.raises(FileError, match=f"{name}: .*{cause}"):
        read_faq_upload(name, data)


def test_every_kind_of_source_is_listed(engine, brain):
    upload = read_document_upload("news.jsonl", NEWS, "news")
    [item] = upload.content.documents
    assert (item.title, item.date, item.text) == ("Shop reopens", "2026-03-01", "The shop reopens on Monday.")
    DocumentStore(engine).replace_source(upload.source, upload.kind, upload.content.documents)
    feed = Feed("https://example.com/rss", "https://example.com/rss", False, error="it answered 500.")
    FeedStore(engine).subscribe(Poll(feed))
    sources = Sources(engine, brain)
    assert sources.all()[1:] == [
        Source("news", feed.source, 0, feed),
        Source("news", "uploads/news.jsonl", 1),
    ]
    with pytest.raises(UnknownNameError):
        sources.remove("admin", "docs", "uploads/news.jsonl")
    sources.remove("admin", "news", "uploads/news.jsonl")
    assert DocumentStore(engine).snapshot()[1] == []
