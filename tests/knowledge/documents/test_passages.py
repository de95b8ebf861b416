from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.documents.passages import passages
from rejoinder.knowledge.documents.records import Document


def cut(text, title="Manual"):
    return list(passages(Document(title, text)))


def sentences(text):
    return [each for passage in cut(text) for each in passage.sentences]


def test_a_passage_knows_its_headings_but_for_the_title():
    text = "# Manual\n\nIntro.\n\n## Care\n\n### Filter\n\nRinse it.\n\nSafety\n------\n\nIt is hot."
    assert [each.headings for each in cut(text)] == [(), ("Care", "Filter"), ("Safety",)]


def test_markup_is_read_past_and_offsets_still_slice_the_text():
    text = "---\ntitle: x\n---\n"
    text += "😀 Café: **two years** of [cover](http://a.example/b_(c)),\r\nnot ~~ten~~ 2*3*4 &amp; `a*b`."
    [sentence] = sentences(text)
    assert " ".join(sentence.text.split()) == "😀 Café: two years of cover, not 2*3*4 & a*b."
    start = sentence.text.index("two")
    assert text[slice(*sentence.prose.stored(start, start + 9))] == "two years"


def test_comments_and_scripts_are_not_read():
    text = "Public. <!-- The staff\nCode is 99. --> Also public.\n\n"
    text += "<!--\nsecret\n\nmore\n-->\n\n<script>x = 1</script>"
    assert [each.text for each in sentences(text)] == ["Public.", "Also public."]


def test_a_row_is_read_and_quoted_with_its_columns_names():
    text = "| Model | Capacity |\n| --- | --- |\n| K2 | 1.7 l |"
    [row] = sentences(text)
    assert (row.text, row.quote) == ("For the K2 model, the capacity is 1.7 l", "Model: K2; Capacity: 1.7 l")
    assert text[slice(*row.prose.stored(row.text.index("1.7")))] == "1.7 l"


def test_items_keep_their_lead_in_and_what_follows_does_not():
    found = sentences("We ship to:\n\n- Norway\n- Peru\n\nIt is free.")
    assert [each.lead_in for each in found] == ["", "We ship to:", "We ship to:", ""]


def test_a_nested_item_keeps_its_parent_and_a_lead_in_needs_no_colon():
    found = sentences("We cover the following.\n\n- Not covered:\n  - Water\n- Fire")
    assert [each.lead_in.removeprefix("We cover the following.") for each in found[1:]] == [
        "",
        " Not covered:",
        "",
    ]
    assert found[-1].lead_in == "We cover the following."


def test_a_comment_is_hidden_across_paragraphs_but_not_in_code():
    text = "Wait. <!-- staff\n\nSECRET\n\n-->\n\n<div><script>SECRET</script></div>\n\n[//]: # (SECRET)\n\n"
    text += "Add a <script> tag.\n\n```\n<script>kept()</script>\n```"
    assert [each.text for each in sentences(text)] == [
        "Wait.",
        "Add a <script> tag.",
        "<script>kept()</script>",
    ]


def test_wrapped_lines_are_joined_and_short_ones_are_not():
    text = "Parcels that weigh more than twenty kilos are carried by\nNorthway.\n\nMonday: 9-5\nTuesday: 9-6"
    assert [each.text[-12:] for each in sentences(text)] == ["by Northway.", "Monday: 9-5", "Tuesday: 9-6"]


def test_a_long_list_is_several_passages_and_one_whole():
    text = "Do this:\n\n" + "\n".join(
        f"{n}. Turn screw number {n} until it is quite tight." for n in range(1, 80)
    )
    found = cut(text)
    assert len(found) > 2
    assert {(each.whole, each.has_steps) for each in found} == {((0, len(text)), True)}


def test_text_with_no_stops_is_cut_and_loses_no_word():
    found = sentences("word " * 9000)
    assert max(len(each.text) for each in found) <= 700
    assert sum(len(each.text.split()) for each in found) == 9000


PARTS = [
    "# ",
    "- ",
    "1. ",
    "> ",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "|",
    "|---|",
    "```",
    "**",
    "[a](b)",
    "<!--",
    "<h2>",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*PARTS, "Été", "😀", "two words. ", " ", "\t", "\0", "\u2028", "\\"])).map(
        "".join
    )
)
def test_every_piece_is_where_it_says(text):
    for sentence in sentences(text):
        assert sentence.text == sentence.text.strip() != ""
        for piece, stored in sentence.prose.parts():
            assert stored is None or text[stored : stored + len(piece)] == piece
