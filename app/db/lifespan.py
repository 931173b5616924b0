import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.db.database import Database, DatabaseUnavailableError

logger = logging.getLogger(__name__)


@asynccontextmanager
async def serving(database: Database) -> AsyncIterator[None]:
    """Migrate before the first request. A server whose database is down starts all the same, and scores."""
    try:
        try:
            await asyncio.to_thread(database.migrate)
        except DatabaseUnavailableError as error:
            logger.warning("%s. The queue is closed until it does.", error)
        yield
    finally:
        await asyncio.to_thread(database.close)
