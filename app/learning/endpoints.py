"""A site's learned versions and its thresholds, and the background work behind them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, FastAPI, Path, Query, Request

from app.access.dependencies import Admin, CatalogueDep, Moderator
from app.access.schemas import Key
from app.db.background import repeating
from app.errors import Unavailable
from app.filters.miss_rates import DEFAULT_MISS_RATE
from app.filters.savings import MissRate
from app.learning import service, thresholds
from app.learning.learner import POLL_SECONDS, Learner
from app.learning.schemas import (
    Activation,
    LearnedWords,
    Learning,
    SavingsList,
    ThresholdRequest,
    VersionNumber,
)
from app.learning.serving import REFRESH_SECONDS, ActiveVersions
from app.queue.dependencies import Days
from app.sites.dependencies import SiteDep
from app.sites.jobs import for_each_site

MissRateInQuery = Annotated[MissRate, Query()]


@asynccontextmanager
async def _background_work(app: FastAPI) -> AsyncIterator[None]:
    active = ActiveVersions(app.state.catalogue, app.state.sites)
    app.state.learner = learner = Learner(app.state.scoring, active, app.state.keyring)
    # Before the first request, or a key's threshold would meet neutral's scores.
    if app.state.database.available:
        with suppress(Unavailable):
            await active.refresh()
    async with (
        repeating(active.refresh, REFRESH_SECONDS),
        for_each_site(app.state.sites, learner.learn_if_due, POLL_SECONDS),
    ):
        yield


router = APIRouter(prefix="/queue", tags=["learning"], lifespan=_background_work)


@router.get("/learning")
async def get_learning(
    _: Moderator, site: SiteDep, miss_rate: MissRateInQuery = DEFAULT_MISS_RATE
) -> Learning:
    """The site's learned versions. `learning` in its policy turns training on."""
    return await site.read(service.describe, miss_rate)


@router.put("/learning/active")
async def activate_version(body: Activation, _: Admin, site: SiteDep, request: Request) -> Learning:
    """Go back to an earlier version, until a new one does at least as well."""
    await site.write(service.activate, body.version)
    await request.app.state.learner.announce(site)
    return await site.read(service.describe, DEFAULT_MISS_RATE)


@router.get("/learning/versions/{number}/words")
async def get_learned_words(
    number: Annotated[VersionNumber, Path(examples=[1])], _: Moderator, site: SiteDep
) -> LearnedWords:
    """Of the words in the newest decided comments, those that the version weighs most."""
    return await service.learned_words(site, number)


@router.get("/statistics/savings")
async def get_savings(
    _: Moderator, site: SiteDep, miss_rate: MissRateInQuery = DEFAULT_MISS_RATE, days: Days = 365
) -> SavingsList:
    """For each filter, the threshold that keeps to `miss_rate`, and the work that it saves."""
    return await site.read(thresholds.list_savings, miss_rate, days)


@router.post("/thresholds")
async def set_threshold(
    body: ThresholdRequest, admin: Admin, site: SiteDep, catalogue: CatalogueDep, request: Request
) -> Key:
    """Give a client key that filter and its recommended `approve_below`."""
    approve_below = await site.read(thresholds.recommend, body)
    key = await site.write(thresholds.set_threshold, catalogue, admin, body, approve_below)
    await request.app.state.keyring.refresh()
    return key
