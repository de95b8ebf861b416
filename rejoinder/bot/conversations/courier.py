"""Empties the outbox: sends each item, tries again after a failure, and tells staff of one."""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import select, update

from rejoinder.bot.conversations import mail, webhook
from rejoinder.bot.conversations.errors import DeliveryError, UnknownConversationError
from rejoinder.bot.conversations.records import SERVER_NAME, Delivery, DeliveryKind
from rejoinder.bot.conversations.tables import conversations, outbox
from rejoinder.bot.conversations.transactions import Transactions
from rejoinder.bot.conversations.write_thread import to_write_thread
from rejoinder.knowledge.database import writing

BACK_OFF_SECONDS = (10, 60, 300, 1800, 7200, 21_600)
# An item is put off this long while it is sent, so that it is retried only if the server dies meanwhile.
SENDING_SECONDS = 600

logger = logging.getLogger(__name__)


class Courier(Transactions):
    async def deliver(self, kind: DeliveryKind) -> None:
        """Everything of one kind that is due, oldest first."""
        while delivery := await asyncio.to_thread(self._next_due, kind):
            attempt = asyncio.create_task(self._attempt(delivery))
            try:
                await asyncio.shield(attempt)
            except asyncio.CancelledError:
                await asyncio.wait([attempt])  # Stopping before it is recorded would send it twice.
                raise

    async def _attempt(self, delivery: Delivery) -> None:
        if not await to_write_thread(self._take, delivery):
            return
        failure = None
        try:
            await self._send(delivery)
        except DeliveryError as error:
            failure = error
        except Exception as error:  # Whatever it is, the attempts must run out and staff must hear.
            failure = DeliveryError(f"sending raised {type(error).__name__}")
        if failure:
            logger.warning("Attempt %d at the %s failed: %s", delivery.attempt, delivery.kind, failure)
        await to_write_thread(self._record, delivery, failure)

    async def _send(self, delivery: Delivery) -> None:
        settings = self._settings
        if delivery.kind == "email" and settings.smtp:
            await asyncio.to_thread(mail.send, delivery, settings.smtp)
        elif delivery.kind == "webhook" and settings.webhook:
            await webhook.send(delivery, settings.webhook, settings.public_url, self._clock())
        else:
            raise DeliveryError("its settings have been removed", final=True)

    def _next_due(self, kind: DeliveryKind) -> Delivery | None:
        due = (
            select(outbox, conversations.c.email)
            .join(conversations)
            .where(outbox.c.state == "pending", outbox.c.kind == kind, outbox.c.due_at <= self._clock())
            .order_by(outbox.c.due_at)
            .limit(1)
        )
        with self._engine.connect() as connection:
            row = connection.execute(due).first()
        if row is None:
            return None
        return Delivery(row.id, row.conversation_id, kind, row.payload, row.email, row.attempts + 1)

    def _take(self, delivery: Delivery) -> bool:
        """False if it has been seen, dropped, erased or taken by another server since it was read."""
        untaken = update(outbox).where(
            outbox.c.id == delivery.id, outbox.c.state == "pending", outbox.c.attempts < delivery.attempt
        )
        now = self._clock()
        taken = {"attempts": delivery.attempt, "tried_at": now, "due_at": now + SENDING_SECONDS}
        with writing(self._engine) as connection:
            return connection.execute(untaken, taken).rowcount > 0

    def _record(self, delivery: Delivery, failure: DeliveryError | None) -> None:
        what = "The e-mail with a reply" if delivery.kind == "email" else "The call to the webhook"
        with suppress(UnknownConversationError), self._changing(delivery.conversation_id) as rows:
            outcome: dict[str, object]
            if failure is None:
                outcome = {"state": "sent", "payload": {}, "error": None}
                note = f"{what} went through at attempt {delivery.attempt}." if delivery.attempt > 1 else None
            elif failure.final or delivery.attempt > len(BACK_OFF_SECONDS):
                outcome = {"state": "failed", "payload": {}, "error": str(failure)}
                note = f"{what} failed, and will not be tried again: {failure}."
            else:
                outcome = {"due_at": rows.now + BACK_OFF_SECONDS[delivery.attempt - 1], "error": str(failure)}
                note = (
                    f"{what} failed, and will be tried again: {failure}." if delivery.attempt == 1 else None
                )
            rows.connection.execute(update(outbox).where(outbox.c.id == delivery.id), outcome)
            if note:
                rows.add_note(SERVER_NAME, note)
