"""Logs failures without leaking what customers wrote, and without flooding."""

import logging
import threading
import time
import traceback
from collections.abc import Callable

QUIET_SECONDS = 60


class FailureLog:
    """Reports each distinct failure at most once a minute."""

    def __init__(
        self, logger: logging.Logger, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._logger = logger
        self._what = what
        self._clock = clock
        self._reported_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def report(self, error: BaseException) -> None:
        """Says where it failed but not the error's message, which may quote a customer or a token."""
        self.report_text(_without_messages(error))

    def report_text(self, description: str) -> None:
        now = self._clock()
        with self._lock:
            recent = {text: at for text, at in self._reported_at.items() if now - at < QUIET_SECONDS}
            self._reported_at = {description: now} | recent
        if description not in recent:
            self._logger.error("%s: %s", self._what, description)


def _without_messages(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    description = f"{type(error).__name__}\n{frames}".rstrip()
    if error.__cause__ is None or error.__cause__ is error:
        return description
    return f"{description}\ncaused by {_without_messages(error.__cause__)}"
