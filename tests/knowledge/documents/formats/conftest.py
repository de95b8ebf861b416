import pytest

from rejoinder.knowledge.documents.formats import read_content
from rejoinder.knowledge.errors import DocumentError


@pytest.fixture(scope="session")
def content():
    return lambda name, data, **options: read_content(
        data.encode() if isinstance(data, str) else data, name, **options
    )


@pytest.fixture(scope="session")
def document(content):
    def only(name, data, **options):
        (document,) = content(name, data, **options).documents
        return document

    return only


@pytest.fixture(scope="session")
def refusal(content):
    """The message that some content is refused with, which must start with its name."""

    def refusal(name, data, **options):
        with pytest.raises(DocumentError) as caught:
            content(name, data, **options)
        assert str(caught.value).startswith(f"{name}: ")
        return str(caught.value)

    return refusal
