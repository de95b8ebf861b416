"""The root of every error that a user can act on."""


class RejoinderError(Exception):
    """Its message names the cause and is shown as it is, without a traceback."""
