"""What an operator wants an alert on."""

from prometheus_client import CollectorRegistry, Gauge

from app.connectors.failures import Cause
from app.connectors.service import describe
from app.sites.site import Site

REFRESH_SECONDS = 10


class Gauges:
    def __init__(self, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            name = f"grauzone_connector_{name}"
            return Gauge(name, meaning, ["site", *labels], registry=registry, multiprocess_mode="mostrecent")

        self._success = gauge("last_success_timestamp_seconds", "When the platform last answered, or 0.")
        self._failing = gauge("failing", "1 for the cause of the present failure.", "cause")
        self._waiting = gauge("waiting_decisions", "Decisions that have not reached the platform.")

    async def refresh(self, site: Site) -> None:
        if not (connector := await site.read(describe)).platform:
            return
        success, failure = connector.last_success_at, connector.failure
        self._success.labels(site.name).set(success.timestamp() if success else 0)
        self._waiting.labels(site.name).set(connector.waiting)
        for cause in Cause:
            self._failing.labels(site.name, cause).set(failure is not None and failure.cause == cause)
