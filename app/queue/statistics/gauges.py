"""What an operator wants an alert on."""

from prometheus_client import CollectorRegistry, Gauge

from app.db.columns import now
from app.db.database import Database
from app.queue.statistics.repository import read_backlog
from app.queue.webhooks.repository import read_webhook

REFRESH_SECONDS = 30


class Gauges:
    """Read in the background, so that /metrics answers while the database does not."""

    def __init__(self, database: Database, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"grauzone_{name}", meaning, registry=registry, multiprocess_mode="mostrecent")

        self._database = database
        self._backlog = gauge("pending_comments", "Comments that wait for a decision.")
        self._wait = gauge("oldest_wait_seconds", "The longest wait of a pending comment.")
        self._failing = gauge("failing_webhooks", "Events whose last attempt at delivery failed.")

    async def refresh(self) -> None:
        backlog = await self._database.read(read_backlog, now())
        self._backlog.set(backlog.backlog)
        self._wait.set(backlog.oldest_wait_seconds or 0)
        self._failing.set((await self._database.read(read_webhook)).failing)
