import asyncio
import threading
from contextlib import closing

import pytest

from app.errors import Unavailable
from app.filters.catalogue import Catalogue
from app.filters.classification import classify
from app.monitoring.metrics import Metrics
from app.scoring.service import ScoringService
from app.scoring.settings import ScoringSettings
from tests.tiny_filters import GREY, HARMLESS, INSULT

SLOW = "Das dauert."
BROKEN = "Das geht schief."


class Watched:
    """Makes `neutral` wait on SLOW until released, fail on BROKEN, and note the size of each call."""

    def __init__(self, directory):
        self.catalogue = Catalogue.open(directory)
        self.release = threading.Event()
        self.calls = []
        neutral = self.catalogue.get("neutral")
        self._score, self._prepare = neutral.score, neutral.prepare
        neutral.score, neutral.prepare = self.score, self.prepare

    def score(self, texts):
        self.calls.append(len(texts))
        if SLOW in texts:
            assert self.release.wait(60)
        if BROKEN in texts:
            raise ZeroDivisionError
        return self._score(texts)

    def prepare(self, text):
        assert self.release.wait(60)
        return self._prepare(text)

    def run(self, scenario, **settings):
        with closing(ScoringService(self.catalogue, ScoringSettings(**settings), Metrics())) as scoring:
            try:
                return asyncio.run(asyncio.wait_for(scenario(scoring), 50))
            finally:
                self.release.set()


@pytest.fixture
def watched(tiny_filters):
    return Watched(tiny_filters)


async def started(*calls):
    tasks = [asyncio.create_task(call) for call in calls]
    await asyncio.sleep(0)
    return tasks


def test_concurrent_comments_share_a_call_and_each_gets_its_own_result(watched):
    texts = [HARMLESS, GREY, INSULT] * 10

    async def scenario(scoring):
        return await asyncio.gather(*(scoring.classify("neutral", [text]) for text in texts))

    results = watched.run(scenario)

    assert watched.calls == [len(texts)]
    assert results == [classify([watched.catalogue.get("neutral")], [text])[0] for text in texts]


def test_a_huge_batch_takes_turns_with_a_later_one(watched):
    async def scenario(scoring):
        [huge] = await started(scoring.classify("neutral", ["a" * 20_000] * 100))
        await scoring.classify("neutral", [INSULT] * 1000)
        assert not huge.done()
        assert len(await huge) == 100

    watched.run(scenario, batch_threads=1)


def test_a_comment_waits_for_no_batch_explanation_or_other_filter(watched):
    async def scenario(scoring):
        stuck = await started(
            *(scoring.classify("neutral", [SLOW] * 2000) for _ in range(4)), scoring.explain("neutral", SLOW)
        )
        await scoring.classify("neutral", [INSULT])
        await scoring.classify("neutral", [INSULT * 700])
        stuck += await started(scoring.classify("neutral", [SLOW]))
        await scoring.classify("left", [INSULT])
        assert not any(task.done() for task in stuck)

    watched.run(scenario)


@pytest.mark.parametrize(
    "call", [lambda s: s.classify("neutral", [SLOW]), lambda s: s.explain("neutral", SLOW)]
)
def test_work_beyond_the_backlog_is_refused_until_there_is_room(watched, call):
    async def scenario(scoring):
        [accepted] = await started(call(scoring))
        with pytest.raises(Unavailable) as refusal:
            await call(scoring)
        assert refusal.value.headers == {"Retry-After": "1"}
        watched.release.set()
        assert await accepted == await call(scoring)

    watched.run(scenario, scoring_backlog=1, explanation_backlog=1)


def test_a_lane_outlives_a_failure_and_a_cancelled_request(watched):
    async def scenario(scoring):
        with pytest.raises(ZeroDivisionError):
            await scoring.classify("neutral", [BROKEN])
        cancelled, kept = await started(*(scoring.classify("neutral", [text]) for text in (SLOW, INSULT)))
        cancelled.cancel()
        watched.release.set()
        return await kept

    [result] = watched.run(scenario)

    assert result.offensive
