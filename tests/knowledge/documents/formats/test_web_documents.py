import pytest

from rejoinder.knowledge.documents.records import Document

PROSE = (
    "Limescale builds up over time and makes the kettle slower to boil. Descale it every month if your water "
    "is hard, and every three months otherwise. That keeps the heating element in good shape, and keeps the "
    "warranty valid for the whole period of two years."
)


def page(body, head=""):
    return (
        f"<!DOCTYPE html><html><head><title>Descaling | Example Shop</title>{head}</head><body>"
        f'<div class="top"><a href="/">Home</a> <a href="/about">About us</a></div>{body}'
        '<div class="footer">© 2019 Example Shop</div></body></html>'
    )


def rss(items, prolog=""):
    return f'{prolog}<rss version="2.0"><channel><title>Shop news</title>{items}</channel></rss>'


def test_a_page_keeps_its_structure_and_loses_its_furniture(document):
    body = f"""<nav><a href="/shop">Shop</a></nav><main><h1>Descaling<a href="#top">¶</a></h1><p>{PROSE}</p>
        <h2>Steps</h2><ol start="3"><li>Fill
        it.<ul><li>Cold water</li></ul></li><li>See <a href="rinse">rinsing</a>. <img src="a.png"></li></ol>
        <aside>It gets hot.</aside><pre>k2  --reset\nk2 --status</pre>
        <table><tr><td>Model<td>Litres<tr><td>K1<td>1</table></main>
        <div id="comments"><h2>Comments</h2><p>Great article, thanks a lot for writing it!</p></div>"""
    read = document("a", page(body), url="https://shop.example/help/descale")
    assert read.text == (
        f"# Descaling\n\n{PROSE}\n\n## Steps\n\n3. Fill it.\n   - Cold water\n"
        "4. See [rinsing](https://shop.example/help/rinse).\n\nIt gets hot.\n\n"
        "```\nk2  --reset\nk2 --status\n```\n\n| Model | Litres |\n| --- | --- |\n| K1 | 1 |"
    )
    assert (read.title, read.url, read.date) == ("Descaling", "https://shop.example/help/descale", None)


@pytest.mark.parametrize(
    "frame",
    ["{}", "<main>{}</main>", "<div>{}</div>", "<form>{}</form>", "<table><tr><td>{}</td></tr></table>"],
)
def test_a_short_page(document, frame):
    body = (
        "<h1>Reset</h1><p>It is quick.</p><div><ol><li>Unplug it.</li><li>Hold <b>Power</b>.</li></ol></div>"
    )
    text = "# Reset\n\nIt is quick.\n\n1. Unplug it.\n2. Hold **Power**."
    assert document("a.html", page(frame.format(body))).text == text


@pytest.mark.parametrize(
    ("head", "body", "date"),
    [
        (
            '<meta property="article:published_time" content="2030-03-01T10:00+01:00">',
            "",
            "2030-03-01T09:00:00Z",
        ),
        ('<script type="application/ld+json">{"datePublished": "2030-03-01"}</script>', "", "2030-03-01"),
        ("", '<p>Posted <time datetime="2030-03-01">today</time></p>', "2030-03-01"),
        ("", "<p>The sale ends on 1 March 2030. Copyright 2029.</p>", None),
    ],
)
def test_only_a_stated_date_counts(document, head, body, date):
    assert document("a.html", page(f"<article>{body}<p>{PROSE}</p></article>", head)).date == date


@pytest.mark.parametrize(
    ("canonical", "url"),
    [
        ("https://shop.example/a", "https://shop.example/a"),
        ("https://shop.example/", None),
        ("file:///a", None),
    ],
)
def test_canonical_address(document, canonical, url):
    assert (
        document("a.html", page(f"<p>{PROSE}</p>", f'<link rel="canonical" href="{canonical}">')).url == url
    )


def test_unsafe_links_and_tags_become_text(document):
    body = '<p>Press <a href="javascript:go()">here</a> and type &lt;script&gt; in the box.</p>'
    assert document("a.html", page(body)).text == "Press here and type \\<script> in the box."


@pytest.mark.parametrize("saved_as", ["cp1250", "utf-8", "utf-16"])
def test_declared_charset(document, saved_as):
    data = page("<p>Wysyłka jest bezpłatna.</p>", '<meta charset="windows-1250">').encode(saved_as)
    assert document("a.html", data).text == "Wysyłka jest bezpłatna."


def test_odd_markup_loses_no_text(document):
    body = '<div class="nav" role="navigation">Shop</div>\x01<p>The cafe\u0301 opens\x0cat nine.</p>'
    assert document("a.html", page(body)).text == "The café opens at nine."


def test_a_page_drawn_by_scripts(refusal):
    assert "no text" in refusal(
        "a.html", '<html><body><div id="app"></div><script>go()</script></body></html>'
    )


def test_rss(content):
    items = f"""<item><title>Tea &amp; more</title><link>/tea</link><guid isPermaLink="false">7</guid>
        <pubDate>Fri, 01 Mar 2030 23:30:00 -0500</pubDate><description>A teaser</description>
        <content:encoded><![CDATA[<ol><li>Buy <a href="pots">a pot</a></li></ol>]]></content:encoded></item>
        <item><title>Sale</title><link>/sale</link><description>It starts soon</description></item>
        <item><guid>9</guid><description>{PROSE}</description></item><item><link>/nothing</link></item>"""
    read = content("feed", rss(items), url="https://shop.example/feed", content_type="text/html")
    text = "1. Buy [a pot](https://shop.example/pots)"
    assert read.documents == [
        Document("Tea & more", text, "https://shop.example/tea", "2030-03-02T04:30:00Z", "7"),
        Document("Sale", "It starts soon", "https://shop.example/sale"),
        Document("Shop news", PROSE, id="9"),
    ]
    assert (read.is_feed, read.stubs, read.skipped) == (
        True,
        {"https://shop.example/sale"},
        ["item 4: no text"],
    )


def test_atom_in_a_declared_encoding(document):
    feed = """<?xml version="1.0" encoding="koi8-r"?>
        <feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://shop.example/news/"><entry>
        <title>Чай</title><id>urn:1</id><link href="tea"/><updated>2030-03-01T09:30:00Z</updated>
        <content type="text">1 &lt; 2</content></entry></feed>"""
    expected = Document("Чай", "1 < 2", "https://shop.example/news/tea", "2030-03-01T09:30:00Z", "urn:1")
    assert document("a.xml", feed.encode("koi8-r")) == expected


def test_a_feed_may_be_empty_but_not_cut_short(content, refusal):
    assert content("a.rss", rss("")).documents == []
    assert "cut short" in refusal("a.rss", rss("<item><title>We do not ship</title></item>")[:-35])


def test_a_feed_opens_no_file(document, refusal, tmp_path):
    other = tmp_path / "other.rss"
    other.write_text(rss("<item><title>Private</title></item>"))
    assert "not an RSS or Atom feed" in refusal("a.rss", str(other))
    prolog = f'<!DOCTYPE rss [\n<!ENTITY x SYSTEM "{other.as_uri()}">\n]>'
    read = document("a.rss", rss(f"<item><title>A &x;</title><link>{other.as_uri()}</link></item>", prolog))
    assert (read.text, read.url) == ("A &x;", None)
