"""The brain as the event loop sees it."""

import asyncio
import logging

from rejoinder.bot.batching import WORKERS, Batcher, BusyError
from rejoinder.bot.brain import Brain
from rejoinder.bot.conversations.failure_log import FailureLog
from rejoinder.bot.decision import Decision, Explanation, Transcript
from rejoinder.bot.settings import Settings

MAX_BATCH = 16
MAX_WAITING = 1024

logger = logging.getLogger(__name__)


class Answerer:
    """Gives a decision or raises BusyError. Use it in `async with`."""

    def __init__(self, settings: Settings, brain: Brain) -> None:
        self._brain = brain
        self._batcher = Batcher(brain.begin, workers=WORKERS, max_batch=MAX_BATCH, max_waiting=MAX_WAITING)
        self._failures = FailureLog(logger, "Answering failed, so the question was handed off")
        why = Explanation("It handed off, because answering failed; the server's log says where.")
        self._on_failure = Decision(
            "handoff", settings.replies.handoff, None, 0.0, reason="error", explanation=why
        )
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
            inquiry = await self._batcher.submit(transcript)
            # Waiting for a fallback holds up neither a worker nor the rest of the batch.
            return await inquiry.finish_async()
        except BusyError:
            raise
        except Exception as error:
            self._failures.report(error)
            return self._on_failure
