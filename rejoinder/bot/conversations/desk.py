"""Everything that a channel or a page needs to work with conversations."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from rejoinder.bot.brain import Brain
from rejoinder.bot.conversations.answerer import Answerer
from rejoinder.bot.conversations.changes import Changes
from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.conversations.turns import Turns
from rejoinder.bot.settings import Settings


class Desk:
    """`store` and `queue` block: call their writes with `to_write_thread`, and their reads in a thread."""

    def __init__(self, settings: Settings, engine: Engine, brain: Brain) -> None:
        self.settings = settings
        self.engine = engine
        self.changes = Changes()
        self.store = ConversationStore(settings, engine, changes=self.changes)
        self.queue = HandoffQueue(settings, engine, changes=self.changes)
        self.answerer = Answerer(settings, brain)
        self.turns = Turns(self.store, self.answerer)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Answers, and does the chores in the background."""
        async with self.answerer:
            chores = [asyncio.create_task(self.turns.keep_catching_up())]
            try:
                yield
            finally:
                for chore in chores:
                    chore.cancel()
                await asyncio.wait(chores)
