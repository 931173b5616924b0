"""Emptying the outbox. Every server process does, and leases keep them apart."""

import asyncio
import logging
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING

from app.db.database import Database
from app.queue.outbox import repository as outbox

if TYPE_CHECKING:
    from app.queue.webhooks.sender import Sender

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
# A site's events go out this many at a time. One that hangs soon gives up its turn, but keeps a connection.
_AT_ONCE = 16
_TURN_SECONDS = 0.5
_CONNECTIONS = 128


@dataclass(frozen=True)
class _Attempt:
    delivery: outbox.Delivery
    started: float = field(default_factory=time.monotonic)


class Dispatcher:
    def __init__(self, database: Database, timeout: float) -> None:
        self._database = database
        self._timeout = timeout
        self._sender: Sender | None = None

    async def send_due(self) -> None:
        """Returns once nothing is due or on its way."""
        running: dict[asyncio.Task[None], _Attempt] = {}
        try:
            while True:
                # Each starts as soon as it is leased: one that waited its turn could be superseded meanwhile.
                for delivery in await self._lease(running.values()):
                    running[asyncio.create_task(self._send(delivery))] = _Attempt(delivery)
                if not running:
                    return
                await asyncio.wait(running, timeout=_TURN_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                await self._settle([running.pop(task).delivery for task in list(running) if task.done()])
        finally:
            for task in running:
                task.cancel()

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    async def _lease(self, running: Collection[_Attempt]) -> list[outbox.Delivery]:
        # Looking first spares an idle SQLite its write lock.
        sites = await self._database.read(outbox.sites_with_due_events)
        share = max(_CONNECTIONS // (len(sites) or 1), _AT_ONCE)
        if not (room := {site: free for site in sites if (free := _room(site, running, share)) > 0}):
            return []
        self._sender = self._sender or await asyncio.to_thread(self._load_sender)
        return await self._database.write(outbox.lease, room, timedelta(seconds=2 * self._timeout))

    async def _send(self, delivery: outbox.Delivery) -> None:
        if self._sender and not delivery.event.superseded:
            delivery.failure = await self._sender.send(delivery)

    async def _settle(self, deliveries: list[outbox.Delivery]) -> None:
        if failures := [delivery.failure for delivery in deliveries if delivery.failure]:
            logger.warning("Webhooks failed: %d, the first with %s.", len(failures), failures[0].error)
        if deliveries:
            await self._database.write(outbox.settle, deliveries)

    def _load_sender(self) -> "Sender":
        """Late and off the event loop: httpx and its certificates would delay the start, or a request."""
        from app.queue.webhooks.sender import Sender

        return Sender(self._timeout)


def _room(site: str, running: Collection[_Attempt], share: int) -> int:
    """How many more of the site's events may go out now."""
    starts = [attempt.started for attempt in running if attempt.delivery.event.data.site == site]
    with_a_turn = sum(time.monotonic() - started < _TURN_SECONDS for started in starts)
    return min(_AT_ONCE - with_a_turn, share - len(starts))
