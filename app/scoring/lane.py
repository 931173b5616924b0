"""The threads for requests of about one size that ask for the same filters."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from app.filters.catalogue import Catalogue, site_of
from app.filters.classification import Classification, classify
from app.http.capacity import Capacity
from app.monitoring.metrics import Metrics

# Work is counted in characters, and each text costs about this many more.
_TEXT_OVERHEAD = 20
# What one call to a filter takes on: a full batch of tweets.
_CALL_SIZE = 250_000


class _Job(NamedTuple):
    texts: Sequence[str]
    size: int
    results: asyncio.Future[list[list[Classification]]]


class Lane:
    """Requests that arrive while the threads are busy share the next call; a large one takes turns."""

    def __init__(
        self, catalogue: Catalogue, names: Sequence[str], metrics: Metrics, *, threads: int, capacity: int
    ) -> None:
        self._catalogue, self._names = catalogue, names
        self._metrics = metrics
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=names[0])
        self._thread_count = threads
        self._capacity = Capacity("texts", capacity)
        self._waiting: deque[_Job] = deque()
        self._runners: set[asyncio.Task[object] | None] = set()

    async def classify(self, texts: Sequence[str]) -> list[list[Classification]]:
        """For each filter, its verdict on each text."""
        results: list[list[Classification]] = [[] for _ in self._names]
        with self._capacity.holding(_size(texts)):
            for part in _parts(texts):
                job = _Job(part, _size(part), asyncio.get_running_loop().create_future())
                self._waiting.append(job)
                if len(self._runners) < self._thread_count:
                    self._runners.add(asyncio.create_task(self._run_until_idle()))
                for so_far, more in zip(results, await job.results, strict=True):
                    so_far += more
        return results

    def close(self) -> None:
        self._threads.shutdown()

    async def _run_until_idle(self) -> None:
        try:
            while jobs := self._take_jobs():
                await self._run(jobs)
        finally:
            # Not in a done callback: a job that came before the callback ran would find no runner.
            self._runners.remove(asyncio.current_task())

    def _take_jobs(self) -> list[_Job]:
        jobs: list[_Job] = []
        room = _CALL_SIZE
        while self._waiting and (not jobs or self._waiting[0].size <= room):
            jobs.append(self._waiting.popleft())
            room -= jobs[-1].size
        return jobs

    async def _run(self, jobs: list[_Job]) -> None:
        texts = [text for job in jobs for text in job.texts]
        try:
            # Looked up for each call, since a learned filter's version changes.
            filters = list(map(self._catalogue.get, self._names))
            results = await asyncio.wrap_future(self._threads.submit(classify, filters, texts))
        except Exception as error:
            for job in jobs:
                if not job.results.cancelled():
                    job.results.set_exception(error)
            return
        for name, verdicts in zip(self._names, results, strict=True):
            # Every key may read these counts, and no key may learn which sites there are.
            self._metrics.count_texts("learned" if site_of(name) else name, verdicts)
        end = 0
        for job in jobs:
            start, end = end, end + len(job.texts)
            if not job.results.cancelled():
                job.results.set_result([verdicts[start:end] for verdicts in results])


def _size(texts: Sequence[str]) -> int:
    return sum(map(len, texts)) + _TEXT_OVERHEAD * len(texts)


def _parts(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    if len(texts) > 1 and _size(texts) > _CALL_SIZE:
        yield from _parts(texts[: len(texts) // 2])
        yield from _parts(texts[len(texts) // 2 :])
    elif texts:
        yield texts
