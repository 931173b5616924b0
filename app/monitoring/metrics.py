"""What Prometheus reads. Every label comes from a fixed set, never from a request."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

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

    def render(self, may_see: Callable[[str], bool]) -> bytes:
        """For someone who may not see every site, only the series of their own: the rest counts all sites."""
        families = list(self._of_all_workers().collect())
        sites = {sample.labels.get("site") for family in families for sample in family.samples}
        own = {site for site in sites if site and may_see(site)}
        if own != sites - {None}:
            for family in families:
                family.samples = [sample for sample in family.samples if sample.labels.get("site") in own]
            families = [family for family in families if family.samples]
        return generate_latest(_Collected(families))

    def _of_all_workers(self) -> CollectorRegistry:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return self.registry
        all_workers = CollectorRegistry()
        MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
        return all_workers


@dataclass
class _Collected(Collector):
    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families
