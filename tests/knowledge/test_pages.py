import json
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.errors import FaqFileError


@pytest.mark.parametrize(
    "text",
    [
        "# FAQ\n\n- [Open?](#open)\n\n## Shop\n\n### Open?\nYes\n\n---\n\n## Bank\n\n### Free?\nYes\n",
        "---\ntitle: FAQ\n---\n## 1. Open? {#open}\nYes\n\n[Back to top](#top)\n## 2. **Free?**\nYes",
        '<h3 name="open">\nOpen?\n</h3>\n\nYes\n\n<h3><code>Free</code>?</h3>\nYes\n',
        "Open?\n-----\nYes\n\n<!-- ## Hidden?\nNo -->\n\nFree?\n-----\nYes\n",
        "# Need help?\n\n**Open?**\nYes\n\n**Q: Free?** **A:** Yes\n",
        "Q: Open?\nA: Yes\nQ: Free?\nA: Yes\n",
        "<details>\n<summary><b>Open?</b></summary>\n\nYes\n</details>\n<details><summary>Free?</summary>Yes</details>",
        "## Open?\nYes\n## Bank\n### Free?\nYes\n",
        "##Open?\nYes\n\n##Free?\nYes\n",
    ],
)
def test_ways_to_write_questions_in_markdown(read, text):
    file = read("faq.md", text)
    assert [(entry.questions, entry.answer) for entry in file.entries] == [
        (("Open?",), "Yes"),
        (("Free?",), "Yes"),
    ]
    assert file.skipped == ()


def test_an_answer_keeps_its_code_and_sub_headings(pairs):
    answer = "Run:\n\n```\n# why?\n```\n\n### On Windows\n\nClick.\n\n### Stuck?\n\n**Really?**\n\nCall."
    text = f"# FAQ\n## Install?\n{answer}\n## I lost my key\nAsk.\n"
    assert pairs("faq.md", text) == [("Install?", answer), ("I lost my key", "Ask.")]


def test_headings_need_no_question_marks(pairs):
    text = "# Help\nWelcome.\n## Billing\n### Refunds\nA week.\n### Invoices\nBy mail.\n"
    assert pairs("faq.md", text) == [("Refunds", "A week."), ("Invoices", "By mail.")]


def test_text_under_no_question_is_reported(read):
    file = read("faq.md", "# Need help?\nWelcome.\n## Open?\nYes\n## Cost?\n")
    assert [entry.id for entry in file.entries] == ["open"]
    assert [item.place for item in file.skipped] == ["line 1", "line 5"]


def test_reference_links_follow_their_answer(pairs):
    text = "## Fees?\nSee [the list][fees].\n## Open?\nYes\n\n[fees]: https://example.com/fees\n"
    assert pairs("faq.md", text) == [
        ("Fees?", "See [the list][fees].\n\n[fees]: https://example.com/fees"),
        ("Open?", "Yes"),
    ]


def json_ld(document):
    return f'<script type="application/ld+json">{json.dumps(document)}</script>'


HTML_ANSWER = '<p>By <a href="/pay">card</a>:</p><ul><li><b>Visa</b></li></ul>'
ANSWER = {"@type": "Answer", "@id": "#a", "text": HTML_ANSWER}
QUESTION = {"@type": "Question", "@id": "#q", "name": "Pay &amp; go?", "acceptedAnswer": ANSWER}
PAGE = {"@type": "FAQPage", "mainEntity": [QUESTION]}
GRAPH = [
    {"@type": ["WebPage", "FAQPage"], "mainEntity": {"@id": "#q"}},
    {**QUESTION, "acceptedAnswer": {"@id": "#a"}},
    ANSWER,
]
MICRODATA = f"""<div itemscope itemtype="https://schema.org/FAQPage">
<div itemprop="mainEntity" itemscope itemtype="http://schema.org/Question">
<p itemprop="author" itemscope><span itemprop="name">Support</span></p><h3 itemprop="name">Pay &amp; go?</h3>
<div itemprop="acceptedAnswer" itemscope itemtype="https://schema.org/Answer">
<div itemprop="text">{HTML_ANSWER}<script>track()</script></div></div></div></div>"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("faq.html", json_ld(PAGE)),
        ("faq.html", json_ld({**PAGE, "mainEntity": {**QUESTION, "acceptedAnswer": escape(HTML_ANSWER)}})),
        ("faq.html", json_ld({"@graph": GRAPH})),
        ("faq.html", MICRODATA),
        ("faq.html", '<script type="application/ld+json">{broken</script>' + json_ld(PAGE) + MICRODATA),
        ("faq.json", json.dumps(PAGE)),
    ],
)
def test_ways_to_mark_up_an_faq_page(pairs, name, text):
    assert pairs(name, text) == [("Pay & go?", "By [card](/pay):\n\n- **Visa**")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("faq.html", "<h1>News</h1>", "no schema.org FAQPage"),
        ("faq.html", json_ld({**PAGE, "@type": "QAPage"}), "no schema.org FAQPage"),
        ("faq.html", json_ld(PAGE).replace("]", ",]"), "script on line 1 is not valid JSON"),
        pytest.param("faq.html", MICRODATA + "<div>" * 5_000, "nested too deeply", id="deep HTML"),
        ("faq.md", "# Project\n\nJust a description.\n", "no question with an answer"),
    ],
)
def test_refusals_name_the_cause(refusal, name, text, message):
    assert message in refusal(name, text)


PIECES = [
    "# ",
    "## ",
    "Why?",
    "text",
    "\n",
    "\n\n",
    "```",
    "**",
    "Q: ",
    "<h2>",
    "</h2>",
    "<summary>",
    "</summary>",
]
PIECES += [
    "[a]: /b",
    "[a]",
    "<!--",
    "-->",
    "---",
    "- ",
    ": ",
    "&a ",
    "*a",
    '"',
    ",",
    "q,a\n",
    "\t",
    "{",
    MICRODATA,
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    pieces=st.lists(st.sampled_from(PIECES), max_size=20), kind=st.sampled_from(["md", "html", "yaml", "csv"])
)
def test_any_text_gives_whole_entries_or_a_message(read, pieces, kind):
    try:
        entries = read(f"faq.{kind}", "".join(pieces)).entries
    except FaqFileError as error:
        assert f"faq.{kind}" in str(error)
    else:
        assert all(entry.questions and entry.answer for entry in entries)
        assert len({entry.id for entry in entries}) == len(entries) > 0
