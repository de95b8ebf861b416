import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.markup import render


def parsed(markdown):
    return BeautifulSoup(render(markdown), "html.parser")


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("one\ntwo", "<p>one<br>\ntwo</p>\n"),
        ("3. Open\n4. Close", '<ol start="3">\n<li>Open</li>\n<li>Close</li>\n</ol>\n'),
        ("`a<b` 2 \\* 3", "<p><code>a&lt;b</code> 2 * 3</p>\n"),
        ("> It is.\n> — News, 2026", "<blockquote>\n<p>It is.<br>\n— News, 2026</p>\n</blockquote>\n"),
        ("<b>bold</b>", "<p>&lt;b&gt;bold&lt;/b&gt;</p>\n"),
    ],
)
def test_answers_keep_their_shape(markdown, html):
    assert render(markdown) == html


@pytest.mark.parametrize(
    ("markdown", "links"),
    [
        ("See https://a.example/x\\_y?q=1&r=2.", ["https://a.example/x_y?q=1&r=2"]),
        (
            "(https://a.example/Pan_(tool)), www.b.example!",
            ["https://a.example/Pan_(tool)", "https://www.b.example"],
        ),
        ("Write to help@shop.example.", ["mailto:help@shop.example"]),
        (
            "[Call](tel:+15550100) [https://a.example](https://b.example)",
            ["tel:+15550100", "https://b.example"],
        ),
        ("`https://a.example`", []),
        ("[x](javascript:alert(1)) [y](/console) [z](data:text/html,hi) <ftp://a.example>", []),
    ],
)
def test_only_web_mail_and_phone_addresses_are_links(markdown, links):
    assert [link["href"] for link in parsed(markdown)("a")] == links


PIECES = [
    "[a](",
    "![a](",
    ")",
    "https://a.example",
    "javascript:x",
    "<img src=x>",
    '"',
    "\n",
    "|a|\n|:-:|\n",
    "`",
    "> ",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_nothing_loads_or_runs(markdown):
    for tag in parsed(markdown)(True):
        assert tag.name not in ("img", "script")
        assert set(tag.attrs) <= {"href", "target", "rel", "title", "class", "start"}
        if tag.has_attr("href"):
            assert tag["href"].startswith("https://") and "noopener" in tag["rel"]


def test_a_source_that_is_linked_below_is_not_named_twice():
    text = "It holds a liter.\n\n— The cook's Q\\&A"
    assert render(text, ["The cook's Q&A"]) == "<p>It holds a liter.</p>\n"
    assert render(text, ["Another"]) == "<p>It holds a liter.</p>\n<p>— The cook's Q&amp;A</p>\n"
