"""Reads a Word document."""

import io
import zipfile

import mammoth
from lxml import etree

from rejoinder.knowledge.documents.formats.content import Content, Payload
from rejoinder.knowledge.documents.formats.dates import first_date
from rejoinder.knowledge.documents.formats.fragments import fragment_to_markdown
from rejoinder.knowledge.documents.formats.markdown import first_heading
from rejoinder.knowledge.documents.formats.titles import sensible_title
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError
from rejoinder.knowledge.importers.limits import megabytes

MAX_XML_BYTES = 20_000_000
_PROPERTIES = "docProps/core.xml"
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        "p[style-name='List Number'] => ol > li:fresh",
        "p[style-name='List Bullet'] => ul > li:fresh",
        "p[style-name^='toc '] => !",
    ]
)


def read(payload: Payload) -> Content:
    if payload.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise DocumentError(
            "it is in an old Office format (.doc), or has a password. Save it as .docx without a password."
        )
    try:
        package, properties = _text_parts(payload.data)
        page = mammoth.convert_to_html(
            package, style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda _: []
        )
    except DocumentError:
        raise
    except Exception as error:  # A damaged file raises almost anything.
        raise DocumentError("it is damaged, or is not a Word document. Save it again as .docx.") from error
    text = fragment_to_markdown(page.value, payload.url)
    title = payload.title(sensible_title(properties.get("title")), first_heading(text))
    date = first_date([properties.get("modified"), properties.get("created")])
    return Content([Document(title, text, payload.url, date)])


def _text_parts(data: bytes) -> tuple[io.BytesIO, dict[str, str]]:
    """A copy without pictures, and its properties. Copying holds each part to the size that it claims."""
    package, properties = io.BytesIO(), {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(package, "w") as copy:
        parts = {
            part.filename: part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))
        }
        if not any(name.startswith("word/") for name in parts):
            raise DocumentError("it is an archive, but not a Word document. Unpack it, or save it as PDF.")
        if sum(part.file_size for part in parts.values()) > MAX_XML_BYTES:
            raise DocumentError(f"its text unpacks to more than the limit of {megabytes(MAX_XML_BYTES)}.")
        for name, part in parts.items():
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if b"<!ENTITY" in xml.replace(b"\0", b""):
                raise DocumentError(
                    "it declares XML entities, which Word never does. Save it again as .docx."
                )
            copy.writestr(name, xml)
            if name == _PROPERTIES:
                properties = {etree.QName(each).localname: each.text for each in etree.XML(xml).iter("{*}*")}
    return package, properties
