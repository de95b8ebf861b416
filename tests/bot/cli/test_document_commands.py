import json

import pytest
from typer.testing import CliRunner

from rejoinder.bot.cli.main import app
from rejoinder.errors import RejoinderError

pytest_plugins = ["tests.sites"]

SALE = {"guid": "1", "title": "Sale", "description": "Tents are half price."}


@pytest.fixture
def rejoinder(tmp_path, monkeypatch, models):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REJOINDER_DATA", str(tmp_path / "data"))
    (tmp_path / "manuals").mkdir()
    (tmp_path / "manuals" / "kettle.md").write_text("# Kettle\n\nThe kettle has a 2-year warranty.\n")

    def run(*arguments):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_the_life_of_a_folder(rejoinder, tmp_path):
    folder = tmp_path.resolve() / "manuals"
    (folder / "broken.pdf").write_text("%PDF-1.7 and no more")
    (folder / "logo.png").write_bytes(b"\x89PNG")
    added = rejoinder("add", "docs", "manuals", "missing.md", "--base-url", "https://example.com/help/")
    assert f"{folder}: 1 added, 0 changed, 0 unchanged, 0 removed" in added
    assert "1 file of other kinds: .png (1)" in added and "broken.pdf: " in added and "missing.md: " in added
    assert rejoinder("list") == f"docs\t{folder}\t1 document\n"
    assert rejoinder("list", "--documents") == "kettle\tKettle\tdocs\n"
    exported = json.loads(rejoinder("export", "--docs"))
    assert exported["text"] == (folder / "kettle.md").read_text()
    assert exported["url"] == "https://example.com/help/kettle.md"
    assert rejoinder("export", "--news") == ""
    assert rejoinder("remove", "manuals") == "Removed 1 document.\n"
    assert "Nothing yet" in rejoinder("list")


def test_it_fails_when_nothing_can_be_read(rejoinder, site):
    causes = r"(?s)missing\.md: cannot read.*/gone: the server answered with status 404.*Nothing was imported"
    with pytest.raises(RejoinderError, match=causes):
        rejoinder("add", "docs", "missing.md", f"{site.url}/gone")


def test_a_name_that_docs_and_news_share_needs_a_choice(rejoinder):
    rejoinder("add", "docs", "manuals")
    assert "1 news item has no date" in rejoinder("add", "news", "manuals")
    with pytest.raises(RejoinderError, match="Add --docs or --news"):
        rejoinder("remove", "manuals")
    with pytest.raises(RejoinderError, match="is called 'nothing'"):
        rejoinder("remove", "kettle", "nothing")
    with pytest.raises(RejoinderError, match="not both"):
        rejoinder("export", "--docs", "--news")
    assert rejoinder("remove", "--news", "manuals") == "Removed 1 news item.\n"
    assert rejoinder("list", "--documents") == "kettle\tKettle\tdocs\n"


def test_the_life_of_a_feed(rejoinder, site):
    site.publish(SALE)
    address = f"http://shop:barley@127.0.0.1:{site.port}/feed?token=sesame"
    added, listed = rejoinder("add", "news", address), rejoinder("list")
    assert "1 added" in added and "Subscribed" in added and "1 news item, feed polled" in listed
    assert not any(
        secret in added + listed + rejoinder("export", "--news") for secret in ("barley", "sesame")
    )
    rejoinder("remove", "sale")
    assert "0 news items, feed polled" in rejoinder("list")
    assert "No longer polled" in rejoinder("remove", listed.split("\t")[1])
    assert "Nothing yet" in rejoinder("list")


def test_pages_and_saved_feeds_are_not_subscribed_to(rejoinder, site, tmp_path):
    site.pages |= {"/hours": (302, {"Location": "/v2.md"}, ""), "/v2.md": "# Hours\n\nWe open at nine."}
    (tmp_path / "saved.rss").write_text("<rss><channel><item><title>Sale</title></item></channel></rss>")
    assert rejoinder("add", "news", f"{site.url}/hours", "saved.rss").count("1 added") == 2
    assert "polled" not in rejoinder("list")
    assert json.loads(rejoinder("export", "--news").splitlines()[0])["url"] == f"{site.url}/hours"
