"""What can go wrong with knowledge, named for where the user should look."""

from rejoinder.errors import RejoinderError


class StorageError(RejoinderError):
    """The database cannot be opened or written."""


class FileError(RejoinderError):
    """A file cannot be imported or exported as it is."""


class FaqFileError(FileError):
    """The file is an FAQ."""


class DialogFileError(FileError):
    """The file holds past conversations, so the message never quotes it."""


class DocumentError(FileError):
    """The file or address holds documents or news."""


class UnknownNameError(RejoinderError):
    """A name matches no entry, dialog or source, or more than one."""


class EditError(RejoinderError):
    """A change to the FAQ is refused, and nothing was stored."""


class StaleEditError(EditError):
    """What the change was based on has changed since. Look again."""


class TakenWordingError(EditError):
    """Another entry already answers these very words."""

    def __init__(self, message: str, entry_id: str) -> None:
        super().__init__(message)
        self.entry_id = entry_id
