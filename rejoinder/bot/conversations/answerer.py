"""The brain as the event loop sees it."""

import asyncio
import logging

from rejoinder.bot.batching import Batcher, BusyError, ItemError
from rejoinder.bot.brain import Brain
from rejoinder.bot.conversations.failure_log import FailureLog
from rejoinder.bot.decision import Decision, Transcript
from rejoinder.bot.settings import Settings

WORKERS = 2  # One runs a model, which frees the interpreter, while the other scores.
MAX_BATCH = 16
MAX_WAITING = 1024

logger = logging.getLogger(__name__)


class Answerer:
    """Gives a decision or raises BusyError. Use it in `async with`."""

    def __init__(self, settings: Settings, brain: Brain) -> None:
        self._brain = brain
        self._batcher = Batcher(brain.decide, workers=WORKERS, max_batch=MAX_BATCH, max_waiting=MAX_WAITING)
        self._failures = FailureLog(logger, "Answering failed, so the question was handed off")
        self._on_failure = Decision("handoff", settings.replies.handoff, None, 0.0, reason="error")
        # Unlike `brain.ready` this never goes back: the old index answers while a new one is built.
        self.loaded = brain.ready

    async def __aenter__(self) -> "Answerer":
        await self._batcher.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._batcher.__aexit__()

    async def ready(self) -> bool:
        """Whether all stored knowledge can be asked."""
        ready = await asyncio.to_thread(lambda: self._brain.ready)
        self.loaded = self.loaded or ready
        return ready

    async def require_loaded(self) -> None:
        if not (self.loaded or await self.ready()):
            raise BusyError("The bot is still loading its knowledge. Try again in a moment.")

    async def decide(self, transcript: Transcript) -> Decision:
        await self.require_loaded()
        try:
            return await self._batcher.submit(transcript)
        except ItemError as error:
            self._failures.report(error.__cause__ or error)
            return self._on_failure
