import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.documents.formats import FORMATS
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError

seeded = settings(derandomize=True, deadline=None, max_examples=60)
texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"))


def lines(*records):
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)


@seeded
@given(texts)
def test_text_is_kept_character_for_character(document, text):
    text = f"Café 😀\r\n{text}"
    assert document("a.md", text).text == document("a.txt", text).text == text
    assert document("a.jsonl", lines({"text": text})).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(document, encoding):
    text = "The café charges £5.\r\n"
    assert document("menu/Prices 2030.txt", text.encode(encoding)) == Document("Prices 2030", text)


def test_a_charset_in_the_content_type_counts(document):
    data = "Доставка бесплатна.".encode("koi8-r")
    assert document("a", data, content_type="text/plain; charset=KOI8-R").text == "Доставка бесплатна."
    assert document("a", "é", content_type="text/plain; charset=unheard-of").text == "é"


@pytest.mark.parametrize(
    "front",
    [
        "---\r\nTitle: 1.10\r\ndate: 1 March 2030\r\nurl: https://shop.example/a\r\n---\r\n",
        '+++\ntitle = "1.10"\ndate = 2030-03-01\nurl = "https://shop.example/a"\n+++\n',
    ],
)
def test_front_matter(document, front):
    text = f"{front}# Other\nText."
    assert document("a.md", text) == Document("1.10", text, "https://shop.example/a", "2030-03-01")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("```\n# a comment\n```\n# The *K2* & more {#top}\n", "The K2 & more"),
        ("Kettle\n======\n", "Kettle"),
        ("## Minor\nText", "guide"),
    ],
)
def test_markdown_titles(document, text, title):
    assert document("guide.md", text).title == title


def test_faulty_front_matter_is_noted(content):
    broken = content("a.md", "---\ntitle: a: b\n---\n# Kettle")
    assert (broken.documents[0].title, "not valid YAML" in broken.skipped[0]) == ("Kettle", True)
    unclear = content("a.md", "---\ndate: 03/04/2030\nurl: /etc/passwd\n---\nText")
    assert (unclear.documents[0].date, unclear.documents[0].url) == (None, None)
    assert "day or the month first" in unclear.skipped[0]


@pytest.mark.parametrize(
    "wrap", [lines, lambda r: json.dumps([r], indent=1), lambda r: lines({"items": [r]})]
)
def test_json_shapes_and_synonyms(document, wrap):
    record = {
        "ID": 7,
        "Headline": "Open",
        "Body": "We open.",
        "Link": "www.shop.example/a",
        "pub_date": 20300301,
    }
    expected = Document("Open", "We open.", "https://www.shop.example/a", "2030-03-01", "7")
    assert document("a.json", wrap(record)) == expected


def test_bad_lines_are_named_and_the_rest_kept(content):
    read = content(
        "a.jsonl",
        '{"text": "One"}\n\n{"text": "Tw\n{"title": "Three"}\n'
        '{"text": "Four \\ud83d", "date": "soon", "url": "javascript:alert(1)"}\n',
    )
    assert read.documents == [Document("a", "One"), Document("a", "Four ")]
    assert [note[:6] for note in read.skipped] == ["line 3", "line 4", "line 5", "line 5"]
    assert read.skipped[1] == "line 4: no text"


@pytest.mark.parametrize(
    ("spelt", "iso"),
    [
        ("March 4th, 2030", "2030-03-04"),
        ("04.03.2030", "2030-03-04"),
        ("2030/03/04", "2030-03-04"),
        ("3/3/30", "2030-03-03"),
        ("2030-03-04 00:00:00", "2030-03-04"),
        ("2030-03-04T00:30:00+02:00", "2030-03-03T22:30:00Z"),
        ("Mon, 4 Mar 2030 9:00 PM EST", "2030-03-05T02:00:00Z"),
        ("Mon Mar 04 2030 10:00:00 GMT+0100 (CET)", "2030-03-04T09:00:00Z"),
        (1898812800, "2030-03-04T00:00:00Z"),
        (1898812800000, "2030-03-04T00:00:00Z"),
        (47546, "2030-03-04"),
        ("March 2030", None),
        ("31/31/2030", None),
    ],
)
def test_dates(document, spelt, iso):
    assert document("a.jsonl", lines({"text": "a", "date": spelt})).date == iso


@seeded
@given(st.lists(st.dates(date(1990, 1, 1), date(2060, 1, 1))), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y"]))
def test_one_clear_date_settles_the_rest(content, days, spelling):
    days = [*days, date(2030, 1, 31)]
    read = content("a.jsonl", lines(*({"text": "a", "date": day.strftime(spelling)} for day in days)))
    assert [document.date for document in read.documents] == [day.isoformat() for day in days]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jsonl", '{"text": "a", "date": "03/04/2030"}', "line 1: the date '03/04/2030' could have"),
        ("a.json", '[\n {\n  "text": "a",\n }\n]', "line 4, column 2"),
        ("a.json", '{"question": "a"}', "no documents (line 1: no text)"),
        ("a.json", "[" * 5000, "nested too deeply"),
        ("a.md", " \n", "empty"),
        ("a.txt", b"some text\0\0\0", "not text"),
        ("a.csv", "a,b", ".csv is not a kind"),
        ("a.xml", "<urlset></urlset>", "not an RSS or Atom feed"),
    ],
)
def test_refusals(refusal, name, data, cause):
    assert cause in refusal(name, data)


def test_size_limit(refusal):
    assert "limit of 50 MB" in refusal("a.txt", bytes(50_000_001))


def test_content_counts_for_more_than_the_name(document):
    assert document("a.pdf", "<!DOCTYPE html><p>Sign in first.</p>").text == "Sign in first."
    assert document("https://shop.example/export", '{"text": "One"}').text == "One"
    url = "https://shop.example/Our%20terms.md?raw=1"
    assert document(url, "<b>Hi</b>", url=url, content_type="text/plain") == Document(
        "Our terms", "<b>Hi</b>", url
    )


PIECES = [
    *(
        "<html>",
        "<rss>",
        "</rss>",
        "<item>",
        "<title>",
        "<description>",
        "<table>",
        "<td>",
        "<ol start=x>",
        "<li>",
    ),
    *(
        "<a href='http://['>",
        "<a href='\x01'>",
        "<frameset>",
        "</body>",
        "<!--",
        "&#0;",
        "&#xd800;",
        "<pre>",
        "<h1>",
    ),
    *(
        "---\n",
        "date: ",
        "? [",
        "*a",
        "{",
        "}",
        '"text":',
        '"a b"',
        "\n",
        "\x0c",
        "\x01",
        "é",
        "%PDF-",
        "<img>",
    ),
]


@settings(seeded, max_examples=200)
@given(st.sampled_from(sorted(FORMATS)), st.lists(st.sampled_from(PIECES), max_size=15))
def test_anything_is_read_or_refused(content, suffix, pieces):
    with suppress(DocumentError):
        for document in content(f"a{suffix}", "".join(pieces)).documents:
            assert document.title.encode() and document.text.strip().encode()
