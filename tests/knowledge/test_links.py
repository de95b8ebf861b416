import json

import pytest


@pytest.mark.parametrize(
    ("written", "link"),
    [
        ("\n https://example.com/a b ", "https://example.com/a%20b"),
        ("www.example.com", "https://www.example.com"),
        ("help@example.com", "mailto:help@example.com"),
        ("/help#fees", "/help#fees"),
        ("fees.html", "fees.html"),
        ("javascript:alert(1)", None),
        ("Java\tScript:alert(1)", None),
        ("data:text/html,x", None),
        ("file:///notes.txt", None),
        ("ask the desk", None),
        ("N/A", None),
    ],
)
def test_the_link_field(read, written, link):
    file = read("faq.json", json.dumps({"q": "Where?", "a": "Here", "link": written}))
    assert file.entries[0].link == link
    assert len(file.skipped) == (link is None)


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        ("[More](javascript:) and [fees](/fees)", "More and [fees](/fees)"),
        ("[More](java&#115;cript:alert(1))", "More"),
        ("[Call](tel:123)", "Call (tel:123)"),
        ("Get <ftp://example.com/a>", "Get ftp://example.com/a"),
        ("[More]\n\n[More]: javascript:x", "[More]\n\n\\[More]: javascript:x"),
        ('See <a href="javascript:x">this</a> or <a href="/b">that</a>', "See this or [that](/b)"),
        ("<p>Type &lt;name&gt;<img src='data:x' alt=''></p>", "Type \\<name>"),
        ("Write `[a](javascript:x)`, if a < b", "Write `[a](javascript:x)`, if a < b"),
    ],
)
def test_links_inside_answers(pairs, written, answer):
    assert pairs("faq.json", json.dumps({"q": "Where?", "a": written})) == [("Where?", answer)]
    assert pairs("faq.json", json.dumps({"q": "Where?", "a": answer})) == [("Where?", answer)]


def test_an_unsafe_link_that_cannot_be_undone_is_refused(refusal):
    assert "row 2: the answer has a link" in refusal("faq.csv", "q,a\nWhere?,[a [b] c](javascript:x)\n")
