"""Tells whoever is listening in this process to look again. What changed is in the database."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

TYPING_SECONDS = 6.0


class Subscription:
    """Changes that come while its reader is busy are merged, so a slow reader costs no memory."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._changed: set[str] = set()

    async def wait(self) -> set[str]:
        """The conversations changed since the last call. Empty if only the staff online did."""
        await self._woken.wait()
        self._woken.clear()
        changed, self._changed = self._changed, set()
        return changed

    def tell(self, *conversation_ids: str) -> None:
        def wake() -> None:
            self._changed.update(conversation_ids)
            self._woken.set()

        self._loop.call_soon_threadsafe(wake)


class Changes:
    """`notify` may be called from any thread, and the rest from the event loop."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._subscriptions: dict[str | None, set[Subscription]] = {}
        self._typing: dict[tuple[str, str | None], asyncio.TimerHandle] = {}
        self._online: Counter[str] = Counter()

    @contextmanager
    def subscribe(self, conversation_id: str | None = None) -> Iterator[Subscription]:
        """To one conversation, or to all. Subscribe first and read after, and nothing is missed."""
        subscription = Subscription()
        with self._lock:
            self._subscriptions.setdefault(conversation_id, set()).add(subscription)
        try:
            yield subscription
        finally:
            with self._lock:
                self._subscriptions[conversation_id].remove(subscription)
                if not self._subscriptions[conversation_id]:
                    del self._subscriptions[conversation_id]

    def notify(self, *conversation_ids: str) -> None:
        """Call it after the commit."""
        with self._lock:
            for subscription in self._subscriptions.get(None, ()):
                subscription.tell(*conversation_ids)
            for conversation_id in conversation_ids:
                for subscription in self._subscriptions.get(conversation_id, ()):
                    subscription.tell(conversation_id)

    def set_typing(self, conversation_id: str, staff: str | None = None, typing: bool = True) -> None:
        """With no `staff` it is the customer. It lapses after TYPING_SECONDS unless it is set again."""
        if earlier := self._typing.pop((conversation_id, staff), None):
            earlier.cancel()
        if typing:
            self._typing[conversation_id, staff] = asyncio.get_running_loop().call_later(
                TYPING_SECONDS, self.set_typing, conversation_id, staff, False
            )
        if typing != bool(earlier):
            self.notify(conversation_id)

    def customer_typing(self, conversation_id: str) -> bool:
        return (conversation_id, None) in self._typing

    def staff_typing(self, conversation_id: str) -> list[str]:
        return sorted(staff for where, staff in self._typing if where == conversation_id and staff)

    @contextmanager
    def online(self, staff: str) -> Iterator[None]:
        """Held for as long as one of the member's pages is connected."""
        self._online[staff] += 1
        self.notify()
        try:
            yield
        finally:
            self._online[staff] -= 1
            self.notify()

    def staff_online(self) -> list[str]:
        return sorted(+self._online)
