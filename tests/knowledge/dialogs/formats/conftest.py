import pytest

from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.errors import DialogFileError


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dialogs")

    def save(content, name="chats.txt"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder / name

    return save


@pytest.fixture
def log():
    return ReadingLog()


@pytest.fixture(scope="session")
def scripts(saved):
    """A file's dialogs by id, each as a list of "role: text"."""

    def read(content, log=None):
        dialogs = read_dialogs(saved(content), log)
        return {dialog.id: [f"{turn.role}: {turn.text}" for turn in dialog.turns] for dialog in dialogs}

    return read


@pytest.fixture(scope="session")
def refused(scripts):
    """The message that a file is refused with, which must name it."""

    def message(content):
        with pytest.raises(DialogFileError, match=r"chats\.txt") as caught:
            scripts(content)
        return str(caught.value)

    return message
