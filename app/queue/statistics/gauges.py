"""What an operator wants an alert on."""

from prometheus_client import CollectorRegistry, Gauge

from app.db.columns import now
from app.queue.statistics.repository import read_backlog
from app.queue.webhooks.repository import read_webhook
from app.sites.directory import Directory

REFRESH_SECONDS = 30


class Gauges:
    """Read in the background, so that /metrics answers while the database does not."""

    def __init__(self, directory: Directory, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(
                f"grauzone_{name}", meaning, ["site"], registry=registry, multiprocess_mode="mostrecent"
            )

        self._directory = directory
        self._backlog = gauge("pending_comments", "Comments that wait for a decision.")
        self._wait = gauge("oldest_wait_seconds", "The longest wait of a pending comment.")
        self._failing = gauge("failing_webhooks", "Events whose last attempt at delivery failed.")

    async def refresh(self) -> None:
        for site in await self._directory.open_all():
            backlog = await site.read(read_backlog, now())
            self._backlog.labels(site.name).set(backlog.backlog)
            self._wait.labels(site.name).set(backlog.oldest_wait_seconds or 0)
            self._failing.labels(site.name).set((await site.read(read_webhook)).failing)
