import io
import zipfile

import pytest

from rejoinder.knowledge.documents.records import Document

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
STEP = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
NUMBERING = f"""<w:numbering {W}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">
    <w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"""


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as package:
        for name, text in parts.items():
            package.writestr(name, text)
    return data.getvalue()


def docx(body, title="", prolog=""):
    return archive(
        {
            "word/document.xml": f"{prolog}<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/numbering.xml": NUMBERING,
            "word/_rels/document.xml.rels": '<Relationships xmlns="http://schemas.openxmlformats.org/package/'
            '2006/relationships"><Relationship Id="r1" Type="image" Target="missing.png"/></Relationships>',
            "docProps/core.xml": f'<core xmlns="urn:dc"><title>{title}</title>'
            "<modified>2030-03-01T09:30:00Z</modified></core>",
        }
    )


@pytest.mark.parametrize(("stated", "title"), [("K2 manual", "K2 manual"), ("Document1", "Descaling")])
def test_structure_and_properties(document, stated, title):
    picture = (
        '<w:p><w:r><w:pict><imagedata xmlns="urn:schemas-microsoft-com:vml" r:id="r1" xmlns:r="http://'
        'schemas.openxmlformats.org/officeDocument/2006/relationships"/></w:pict></w:r></w:p>'
    )
    row = f"<w:tr><w:tc>{paragraph('K1')}</w:tc><w:tc>{paragraph('1 l')}</w:tc></w:tr>"
    body = paragraph("Descaling", '<w:pStyle w:val="Heading1"/>')
    body += paragraph("Fill it.", STEP) + picture + paragraph("Boil it.", STEP) + f"<w:tbl>{row * 2}</w:tbl>"
    text = "# Descaling\n\n1. Fill it.\n2. Boil it.\n\n| K1 | 1 l |\n| --- | --- |\n| K1 | 1 l |"
    assert document("a.doc", docx(body, stated)) == Document(title, text, None, "2030-03-01T09:30:00Z")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: docx(" " * 20_000_000), "limit of 20 MB"),
        (lambda: docx(paragraph("&a;"), prolog='<!DOCTYPE d [<!ENTITY a "b">]>'), "XML entities"),
        (lambda: docx(paragraph("")), "no text"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx(paragraph("Text"))[:-30], "damaged"),
        (lambda: archive({"xl/workbook.xml": ""}), "not a Word document"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office format"),
    ],
)
def test_refusals(refusal, make, cause):
    assert cause in refusal("a.docx", make())
