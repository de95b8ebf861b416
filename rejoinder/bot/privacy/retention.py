"""Erases expired conversations for as long as a server runs."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from rejoinder.bot.conversations.failure_log import FailureLog
from rejoinder.bot.privacy.erasure_thread import ErasureThread

# Seldom, because writes wait while the database is wiped.
ROUND_SECONDS = 6 * 3600
RETRY_SECONDS = 300

logger = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def retaining(eraser: ErasureThread) -> AsyncIterator[None]:
    failures = FailureLog(logger, "Could not erase expired conversations")

    async def repeat() -> None:
        loop = asyncio.get_running_loop()
        due = loop.time()
        while True:
            try:
                if loop.time() >= due:
                    await eraser.erase_expired()
                    due = loop.time() + ROUND_SECONDS
                await eraser.wipe()
            except Exception as error:
                failures.report(error)
            await asyncio.sleep(RETRY_SECONDS)

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        await eraser.stop()
