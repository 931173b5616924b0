"""One attempt at one event, as Standard Webhooks describes it."""

import asyncio
from contextlib import suppress

import httpx
from standardwebhooks import Webhook

from app.db.columns import now
from app.queue.webhooks.outbox import Delivery

_MAX_REPLY_BYTES = 64 * 2**10


class Sender:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        # A redirect would let the platform point us at an address that no admin chose.
        self._client = httpx.AsyncClient(follow_redirects=False, timeout=None)

    async def send(self, delivery: Delivery) -> str | None:
        """What went wrong, if anything did, in words that repeat neither the address nor the reply."""
        event, at = delivery.event, now()
        body = event.model_dump_json()
        headers = {
            "content-type": "application/json",
            "user-agent": "Grauzone",
            "webhook-id": event.id,
            "webhook-timestamp": str(int(at.timestamp())),
            "webhook-signature": Webhook(delivery.secret).sign(event.id, at, body),
        }
        error: str | None = f"no answer within {self._timeout:g} s"
        try:
            with suppress(TimeoutError):
                async with (
                    asyncio.timeout(self._timeout),
                    self._client.stream("POST", delivery.url, content=body, headers=headers) as reply,
                ):
                    error = None if reply.is_success else f"HTTP {reply.status_code}"
                    await _drain(reply)
        except Exception as failure:  # Whatever it is, it must count as an attempt and be shown.
            return type(failure).__name__
        return error

    async def close(self) -> None:
        await self._client.aclose()


async def _drain(reply: httpx.Response) -> None:
    """A reply that is read to its end leaves the scope open for the next event."""
    async for _ in reply.aiter_raw():
        if reply.num_bytes_downloaded > _MAX_REPLY_BYTES:
            break
