"""Scoring for a server: off the event loop, and never in a line behind much larger work."""

import asyncio
from bisect import bisect_left
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from app.explain.attribution import Explanation, explain
from app.filters.catalogue import Catalogue
from app.filters.classification import Classification
from app.http.capacity import Capacity
from app.limits import MAX_TEXT_LENGTH
from app.monitoring.metrics import Metrics
from app.scoring.lane import Lane
from app.scoring.settings import ScoringSettings

# Characters in a request for the first lane (a usual comment) and the second (any); the third takes batches.
_LANE_LIMITS = (2_000, MAX_TEXT_LENGTH)


class ScoringService:
    def __init__(self, catalogue: Catalogue, settings: ScoringSettings, metrics: Metrics) -> None:
        self.catalogue = catalogue
        self._settings, self._metrics = settings, metrics
        self._lanes: dict[tuple[str, ...], list[Lane]] = {}
        for name in catalogue.names:  # so that a filter that cannot be loaded stops the start
            catalogue.get(name)
        self._explainer = ThreadPoolExecutor(1, thread_name_prefix="explain")
        self._explanations = Capacity("explanations", settings.explanation_backlog)

    async def classify(self, name: str, texts: Sequence[str]) -> list[Classification]:
        [results] = await self.compare((name,), texts)
        return results

    async def compare(self, names: tuple[str, ...], texts: Sequence[str]) -> list[list[Classification]]:
        """For each name, that filter's verdict on each text. Brands of one neutral share a pass."""
        if names not in self._lanes:
            for name in names:  # so that an unknown name gets no threads
                self.catalogue.folder(name)
            self._lanes[names] = [
                Lane(
                    self.catalogue,
                    names,
                    self._metrics,
                    threads=threads,
                    capacity=self._settings.scoring_backlog,
                )
                for threads in (1, 1, self._settings.batch_threads)
            ]
        return await self._lanes[names][bisect_left(_LANE_LIMITS, sum(map(len, texts)))].classify(texts)

    async def explain(self, name: str, text: str) -> Explanation:
        chosen = self.catalogue.get(name)
        with self._explanations.holding(1):
            return await asyncio.wrap_future(self._explainer.submit(explain, chosen, text))

    def close(self) -> None:
        self._explainer.shutdown()
        for lanes in self._lanes.values():
            for lane in lanes:
                lane.close()
