"""Emptying the outbox. Every server process does, and leases keep them apart."""

import asyncio
import logging
from datetime import timedelta
from typing import TYPE_CHECKING

from app.db.database import Database
from app.queue.webhooks import outbox

if TYPE_CHECKING:
    from app.queue.webhooks.sender import Sender

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
# All that are leased go out at once: one that waited its turn could be superseded meanwhile.
_AT_ONCE = 16


class Dispatcher:
    def __init__(self, database: Database, timeout: float) -> None:
        self._database = database
        self._timeout = timeout
        self._sender: Sender | None = None

    async def send_due(self) -> None:
        # Looking first spares an idle SQLite its write lock.
        if not await self._database.read(outbox.is_any_due):
            return
        sender = self._sender = self._sender or await asyncio.to_thread(self._load_sender)
        lease = timedelta(seconds=2 * self._timeout)
        while deliveries := await self._database.write(outbox.lease, _AT_ONCE, lease):
            current = [delivery for delivery in deliveries if not delivery.event.superseded]
            errors = await asyncio.gather(*map(sender.send, current))
            for delivery, error in zip(current, errors, strict=True):
                delivery.error = error
            if failed := list(filter(None, errors)):
                logger.warning("Webhooks failed: %d, the first with %s.", len(failed), failed[0])
            await self._database.write(outbox.settle, deliveries)

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    def _load_sender(self) -> "Sender":
        """Late and off the event loop: httpx and its certificates would delay the start, or a request."""
        from app.queue.webhooks.sender import Sender

        return Sender(self._timeout)
