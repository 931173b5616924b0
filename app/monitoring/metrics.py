"""What Prometheus reads. Every label comes from a fixed set, never from a request."""

import os
from collections.abc import Sequence

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from app.filters.classification import Classification

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.8, 2, 5, 15)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.requests = Histogram(
            "grauzone_request_seconds",
            "Time to answer a request.",
            ["method", "route", "status"],
            buckets=_SECONDS,
            registry=self.registry,
        )
        self._texts = Counter("grauzone_texts", "Texts scored.", ["filter"], registry=self.registry)
        self._offensive = Counter(
            "grauzone_offensive_texts", "Texts found offensive.", ["filter"], registry=self.registry
        )

    def count_texts(self, name: str, results: Sequence[Classification]) -> None:
        self._texts.labels(name).inc(len(results))
        self._offensive.labels(name).inc(sum(result.offensive for result in results))

    def render(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self.registry)
        all_workers = CollectorRegistry()
        MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
        return generate_latest(all_workers)
