"""What stops a replay."""

from rejoinder.errors import RejoinderError


class ReplayError(RejoinderError):
    """Mend the options given to `rejoinder replay`."""
