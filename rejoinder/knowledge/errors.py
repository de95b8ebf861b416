"""What can go wrong with knowledge, named for where the user should look."""

from rejoinder.errors import RejoinderError


class StorageError(RejoinderError):
    """The database cannot be opened or written."""


class FaqFileError(RejoinderError):
    """A file cannot be imported or exported as it is."""


class UnknownNameError(RejoinderError):
    """A name matches no entry or source, or more than one."""
