import gzip
import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from rejoinder.bot.web.widget.script import text_colour, widget_script
from rejoinder.bot.widget_settings import WidgetSettings, Words

MANUAL = Path(__file__).parents[3] / "docs" / "widget.md"


async def test_the_script_is_small_compressed_and_cached(start_app):
    client = await start_app()
    response = await client.get("/widget.js", auto_decompress=False)
    body = await response.read()
    assert len(body) < 20_000
    plain = await client.get("/widget.js", headers={"Accept-Encoding": "identity"}, auto_decompress=False)
    assert gzip.decompress(body) == await plain.read()
    known = {"If-None-Match": response.headers["ETag"]}
    assert (await client.get("/widget.js", headers=known)).status == 304
    retitled = await start_app(widget=WidgetSettings(title="Help"))
    assert (await retitled.get("/widget.js", headers=known)).status == 200


def test_the_script_holds_no_secret():
    assert "s3cret" not in widget_script(WidgetSettings(identity_secret="s3cret" * 6), 100)


def test_every_word_is_used_and_every_setting_documented():
    used = set(re.findall(r"\bwords\.(\w+)", widget_script(WidgetSettings(), 100)))
    assert used == {name for name in Words.model_fields if not name.startswith("status_")}
    names = [*WidgetSettings.model_fields, *Words.model_fields]
    assert [name for name in names if f"`{name}`" not in MANUAL.read_text()] == []


@pytest.mark.parametrize(
    ("colour", "text"), [("#00f", "#fff"), ("#757575", "#fff"), ("#767676", "#000"), ("#FFD400", "#000")]
)
def test_text_is_readable_on_the_colour(colour, text):
    assert text_colour(WidgetSettings(colour=colour).colour) == text


def test_origins_are_spelled_as_a_browser_does():
    given = ["HTTPS://Shop.Example:443/", "http://bücher.example:8000"]
    assert WidgetSettings(origins=given).origins == (
        "https://shop.example",
        "http://xn--bcher-kva.example:8000",
    )


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"origins": ["shop.example"]}, "is not an origin"),
        ({"origins": ["https://shop.example/help"]}, "no path"),
        ({"origins": ["*"]}, "is not an origin"),
        ({"colour": "red"}, "is not a colour"),
        ({"identity_required": True}, "needs an identity_secret"),
        ({"identity_secret": "short"}, "at least 32"),
    ],
)
def test_a_bad_setting_is_explained(values, complaint):
    with pytest.raises(ValidationError, match=complaint):
        WidgetSettings(**values)
