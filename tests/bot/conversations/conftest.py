from datetime import UTC, datetime

import pytest

from rejoinder.bot.conversations.changes import Changes
from rejoinder.bot.conversations.courier import Courier
from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.conversations.time_limits import TimeLimits
from rejoinder.bot.settings import Settings


class Office:
    """One conversation, with a clock that the test moves. It starts on a Monday at noon, UTC."""

    def __init__(self, settings, engine, brain=None):
        self.now = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
        self.engine, self.brain, self.changes = engine, brain, Changes()
        self.restart(settings)
        self.id = self.store.create().id

    def restart(self, settings):
        self.settings, self.replies = settings, settings.replies
        parts = (settings, self.engine, lambda: self.now, self.changes)
        self.store, self.queue = ConversationStore(*parts), HandoffQueue(*parts)
        self.limits, self.courier = TimeLimits(*parts), Courier(*parts)

    def say(self, text):
        """Gives what the bot said to it."""
        seq = self.store.accept(self.id, text)
        if turn := self.store.next_turn(self.id):
            self.store.finish_turn(turn, self.brain.decide([turn.transcript])[0])
        return [each.text for each in self.store.read_exchange(self.id, seq).messages[1:]]

    def wait(self, **span):
        """Gives what the bot said meanwhile."""
        before = len(self.read().messages)
        self.now += sum(count * {"minutes": 60, "days": 86_400}[unit] for unit, count in span.items())
        for conversation_id in self.limits.overdue():
            self.limits.enforce(conversation_id)
        return [each.text for each in self.read().messages[before:]]

    def read(self):
        return self.store.read(self.id)

    @property
    def status(self):
        return self.read().status

    @property
    def handoff(self):
        [handoff] = self.queue.page().handoffs
        return handoff

    @property
    def notes(self):
        return [each.text for each in self.queue.notes(self.id)]

    def rows(self, table, *columns):
        with self.engine.connect() as connection:
            found = connection.execute(table.select()).mappings()
            return [tuple(row[column] for column in columns) for row in found]


@pytest.fixture
def office_with(settings, engine):
    return lambda brain=None, **changed: Office(Settings(data=settings.data, **changed), engine, brain)
