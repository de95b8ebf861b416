"""Acts on customers who have been left waiting. The database holds the clocks, so a restart loses none."""

from contextlib import suppress

from sqlalchemy import ColumnElement, Select, case, false, select

from rejoinder.bot.conversations import waiting
from rejoinder.bot.conversations.errors import UnknownConversationError
from rejoinder.bot.conversations.records import SERVER_NAME
from rejoinder.bot.conversations.rows import ConversationRows
from rejoinder.bot.conversations.tables import conversations, handoffs
from rejoinder.bot.conversations.transactions import Transactions

_MINUTE, _DAY = 60, 86_400


class TimeLimits(Transactions):
    def overdue(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(self._overdue(self._clock())))

    def enforce(self, conversation_id: str) -> None:
        with suppress(UnknownConversationError), self._changing(conversation_id) as rows:
            # Staff may have replied since it was listed.
            this = self._overdue(rows.now).where(handoffs.c.conversation_id == conversation_id)
            if found := rows.connection.execute(this).first():
                _REMEDIES[found.remedy](rows)

    def _overdue(self, now: float) -> Select[str, str]:
        def owed_for(seconds: float) -> ColumnElement[bool]:
            return handoffs.c.owed_since <= now - seconds if seconds else false()

        limits = self._settings.handoff
        waits = conversations.c.status == "waiting"
        too_long = owed_for(limits.give_up_days * _DAY)
        owner_is_silent = conversations.c.owner.is_not(None) & owed_for(limits.owner_minutes * _MINUTE)
        remedy = case(
            # A claim with the API key may stand for a ticket in another system, so it has no limit.
            (owner_is_silent, "requeue"),
            # Whoever left an address was promised a reply.
            (waits & too_long & conversations.c.email.is_(None), "give_up"),
            (waits & ~handoffs.c.told_away & owed_for(limits.away_minutes * _MINUTE), "tell_away"),
        )
        query = select(handoffs.c.conversation_id, remedy.label("remedy")).join(conversations)
        return query.where(remedy.is_not(None))


def _requeue(rows: ConversationRows) -> None:
    rows.add_note(SERVER_NAME, f"Back in the queue: {rows.owner} did not reply in time.")
    rows.append("bot", rows.settings.replies.requeued, aside=True)
    waiting.start(rows, "owner_silent")


def _give_up(rows: ConversationRows) -> None:
    waiting.end(rows, "expired")
    rows.append("bot", rows.settings.replies.gave_up, aside=True)


_REMEDIES = {"requeue": _requeue, "give_up": _give_up, "tell_away": waiting.tell_away}
