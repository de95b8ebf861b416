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
