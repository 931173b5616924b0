"""One attempt at one event, as Standard Webhooks describes it."""

import asyncio
from contextlib import suppress
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime

import httpx
from standardwebhooks import Webhook

from app.db.columns import now
from app.queue.outbox.repository import Delivery
from app.queue.outbox.retries import FailedAttempt

_MAX_REPLY_BYTES = 64 * 2**10


class Sender:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        # A redirect would let the platform point us at an address that no admin chose.
        self._client = httpx.AsyncClient(
            follow_redirects=False,
            timeout=None,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        )

    async def send(self, delivery: Delivery) -> FailedAttempt | None:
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
        failure: FailedAttempt | None = FailedAttempt(f"no answer within {self._timeout:g} s")
        try:
            with suppress(TimeoutError):
                async with (
                    asyncio.timeout(self._timeout),
                    self._client.stream("POST", delivery.url, content=body, headers=headers) as reply,
                ):
                    failure = (
                        None
                        if reply.is_success
                        else FailedAttempt(f"HTTP {reply.status_code}", _retry_after(reply))
                    )
                    await _drain(reply)
        except Exception as error:  # Whatever it is, it must count as an attempt and be shown.
            return FailedAttempt(type(error).__name__)
        return failure

    async def close(self) -> None:
        await self._client.aclose()


def _retry_after(reply: httpx.Response) -> timedelta:
    """The header gives seconds or a date."""
    header = reply.headers.get("retry-after", "")
    try:
        if header.isdecimal():
            return timedelta(seconds=int(header))
        date = parsedate_to_datetime(header)
        return date.replace(tzinfo=date.tzinfo or UTC) - now()
    except (ValueError, OverflowError):
        return timedelta()


async def _drain(reply: httpx.Response) -> None:
    """A reply that is read to its end leaves the connection open for the next event."""
    async for _ in reply.aiter_raw():
        if reply.num_bytes_downloaded > _MAX_REPLY_BYTES:
            break
