import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def at(y, *lines, x=72, size=10, font="Body"):
    """Lines of text, going down. The font is set at size 1 and scaled, as many programs do."""
    return "".join(
        f"BT /{font} 1 Tf {size} 0 0 {size} {x} {y - 1.2 * size * index} Tm "
        f"<{line.encode('cp1252').hex()}> Tj ET\n"
        for index, line in enumerate(lines)
    )


def pdf(*pages, title="", bookmarks=(), trailer=""):
    """Bookmarks lead to the first page, each nested in the one before."""
    fonts = "".join(
        f"/{name} <</Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding>>"
        for name, font in {"Body": "Helvetica", "Bold": "Helvetica-Bold", "Code": "Courier"}.items()
    )
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<</Type /Catalog /Pages 2 0 R /Outlines <</First {4 + 2 * len(pages)} 0 R>>>>",
        f"<</Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 612 792] "
        f"/Resources <</Font <<{fonts}>>>>>>",
        f"<</Title ({title}) /CreationDate (D:20300301093000Z)>>",
    ]
    for page in pages:
        objects.append(f"<</Type /Page /Parent 2 0 R /Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    for bookmark in bookmarks:
        objects.append(f"<</Title ({bookmark}) /Dest [4 0 R /Fit] /First {len(objects) + 2} 0 R>>")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, text in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{text}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer <</Size {size} /Root 1 0 R /Info 3 0 R {trailer}>>"
    return f"{body}xref\n0 {size}\n{table}{trailer}\nstartxref\n{len(body)}\n%%EOF".encode()


def test_a_manual(document):
    first = at(700, "Kettle K2", size=20) + at(
        660,
        "The kettle comes with a generous and transferable two-",
        "year warranty, which covers the base and the heating ele-",
        "ment as well. Keep your receipt, and send it by post to",
    )
    second = (
        at(700, "Example Shop with the kettle.")
        + at(660, "Descaling", size=14)
        + at(640, "1. Fill the kettle with vinegar and water up to the")
        + at(628, "Max mark.", x=83)
        + at(616, "2. Boil it")
        + at(604, "• once", "• twice if needed", x=90)
        + at(580, "3. Rinse it.")
        + at(550, "Sizes", font="Bold")
        + "".join(at(y, a) + at(y, b, x=200) for y, a, b in [(530, "Model", "Litres"), (518, "K2", "1.7")])
        + at(490, "k2 --reset", "k2 --status", font="Code")
    )
    pages = [
        at(760, "Example Shop") + page + at(30, f"K2 manual, page {n}")
        for n, page in enumerate([first, second], 1)
    ]
    read = document("download", pdf(*pages, title="Microsoft Word - k2.doc"))
    assert read.text == (
        "# Kettle K2\n\nThe kettle comes with a generous and transferable two-year warranty, which covers "
        "the base and the heating element as well. Keep your receipt, and send it by post to Example Shop "
        "with the kettle.\n\n## Descaling\n\n"
        "1. Fill the kettle with vinegar and water up to the Max mark.\n2. Boil it\n"
        "    - once\n    - twice if needed\n3. Rinse it.\n\n### Sizes\n\n"
        "| Model | Litres |\n| --- | --- |\n| K2 | 1.7 |\n\n```\nk2 --reset\nk2 --status\n```"
    )
    assert (read.title, read.url, read.date) == ("Kettle K2", None, "2030-03-01")


def test_bookmarks_make_headings(document):
    page = at(700, "1 Care") + at(670, "Cleaning") + at(640, "# Wipe it.")
    read = document("a.pdf", pdf(page, title="K2 manual", bookmarks=["Care", "Cleaning"]))
    assert (read.title, read.text) == ("K2 manual", "# 1 Care\n\n## Cleaning\n\n\\# Wipe it.")


def test_similar_lines_that_open_pages_are_kept(document):
    prices = ["It costs 30 euros.", "It costs 45 euros.", "It costs 60 euros."]
    pages = [at(740, price) + at(30, f"- {number} -") for number, price in enumerate(prices, 1)]
    assert document("a.pdf", pdf(*pages)).text == "\n\n".join(prices)


sentences = st.lists(
    st.sampled_from(["tea", "kettle", "a", "descaling", "30", "boils"]), min_size=1, max_size=60
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(sentences, min_size=1, max_size=4), st.integers(40, 80))
def test_wrapped_paragraphs_come_back_whole(document, words, width):
    paragraphs, page, y = [f"The {' '.join(each)} ends." for each in words], "", 680
    for paragraph in paragraphs:
        lines = textwrap.wrap(paragraph, width)
        page, y = page + at(y, *lines, font="Code"), y - 12 * len(lines) - 10
    assert document("a.pdf", pdf(page)).text == "\n\n".join(paragraphs)


def test_scans(content, refusal):
    assert "no text. If it is a scan" in refusal("a.pdf", pdf(PICTURE, PICTURE + at(30, "2")))
    partly = content("a.pdf", pdf(at(600, "Text."), PICTURE, "", PICTURE))
    assert partly.documents[0].text == "Text."
    assert partly.skipped == ["pages 2, 4: only a picture and no text, as in a scan"]


def test_refusals(refusal):
    lock = f"/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}>>> /ID [(a) (a)]"
    assert "encrypted" in refusal("a.pdf", pdf(at(600, "Text."), trailer=lock))
    assert "damaged" in refusal("a.pdf", pdf(at(600, "Text."))[:60])
    assert "not a PDF" in refusal("a.pdf", "Not found")
    assert "limit of 3,000 pages" in refusal("a.pdf", pdf(*[""] * 3001))
