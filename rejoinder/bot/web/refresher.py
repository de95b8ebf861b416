"""Keeps the brain in step with the stored knowledge."""

import logging
import threading
import time
from concurrent.futures import Future

from rejoinder.bot.brain import Brain
from rejoinder.bot.conversations.failure_log import FailureLog
from rejoinder.errors import RejoinderError

POLL_SECONDS = 0.2
STOP_SECONDS = 3.0
_LONGEST_PAUSE_SECONDS = 60

logger = logging.getLogger(__name__)


class Refresher:
    def __init__(self, brain: Brain) -> None:
        self._brain = brain
        self._first: Future[None] = Future()
        self._stopping = threading.Event()
        self._failures = FailureLog(logger, "Could not load the changed knowledge, so the old still answers")
        # A daemon, so that stopping never waits for the end of a model download.
        self._thread = threading.Thread(target=self._run, name="refresher", daemon=True)

    def start(self) -> Future[None]:
        """The future tells how the first refresh went. Later failures are only logged."""
        self._first.set_running_or_notify_cancel()
        self._thread.start()
        return self._first

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        try:
            self._brain.refresh()
        except BaseException as error:  # A panic in a Rust extension is not an Exception.
            self._first.set_exception(error)
            return
        self._first.set_result(None)
        pause = POLL_SECONDS
        while not self._stopping.wait(pause):
            started = time.monotonic()
            try:
                self._brain.refresh()
                pause = POLL_SECONDS
                continue
            except RejoinderError as error:
                self._failures.report_text(str(error))
            except BaseException as error:
                self._failures.report(error)
            # An index that keeps failing half-way must not keep the cores busy.
            pause = min(POLL_SECONDS + 5 * (time.monotonic() - started), _LONGEST_PAUSE_SECONDS)
