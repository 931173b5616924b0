"""Work that a server repeats for as long as it runs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from app.errors import Unavailable

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 10


@asynccontextmanager
async def repeating(job: Callable[[], Awaitable[object]], seconds: float) -> AsyncIterator[None]:
    task = asyncio.create_task(_repeat(job, seconds))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def _repeat(job: Callable[[], Awaitable[object]], seconds: float) -> None:
    while True:
        pause = seconds
        try:
            await job()
        except Unavailable:
            pause = min(seconds, _RETRY_SECONDS)
        except Exception:
            logger.exception("A background job failed, and will run again.")
        await asyncio.sleep(pause)
