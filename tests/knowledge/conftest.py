import pytest

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.importers import read_faq


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Writes a file and imports it."""
    folder = tmp_path_factory.mktemp("faq")

    def read(name, content):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_faq(path)

    return read


@pytest.fixture(scope="session")
def pairs(read):
    """A file's (question, answer) pairs."""
    return lambda name, content: [(q, e.answer) for e in read(name, content).entries for q in e.questions]


@pytest.fixture(scope="session")
def refusal(read):
    """The message that a file is refused with, which must name it."""

    def refusal(name, content):
        with pytest.raises(FaqFileError, match=name) as caught:
            read(name, content)
        return str(caught.value)

    return refusal
