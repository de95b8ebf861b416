"""One thread for a server's erasures, which would otherwise use up the threads that reads need."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from rejoinder.bot.privacy.erasure import Eraser, Erasure
from rejoinder.bot.privacy.subjects import Subject

Result = TypeVar("Result")


class ErasureThread:
    def __init__(self, eraser: Eraser) -> None:
        self._eraser = eraser
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="eraser")
        self._last_wipe: Future[bool] | None = None

    async def erase(self, subject: Subject) -> Erasure:
        return Erasure(await self._run(lambda: self._eraser.delete(subject)), await self.wipe())

    async def erase_expired(self) -> None:
        await self._run(self._eraser.erase_expired)

    async def wipe(self) -> bool:
        """A wipe that has yet to start covers every deletion so far, so callers share it."""
        wipe = self._last_wipe
        if wipe is None or wipe.running() or wipe.done():
            wipe = self._last_wipe = self._thread.submit(self._eraser.finish_wiping)
        return await asyncio.shield(asyncio.wrap_future(wipe))

    async def stop(self) -> None:
        self._eraser.stop()
        await asyncio.to_thread(self._thread.shutdown)

    async def _run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self._thread.submit(work))
