"""All routes of the queue, and the work that it does in the background."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from fastapi import APIRouter, FastAPI

from app.access import keyring
from app.db.background import repeating
from app.queue.appeals.endpoints import router as appeals
from app.queue.claims.endpoints import router as claims
from app.queue.claims.service import release_revoked
from app.queue.comments.endpoints import router as comments
from app.queue.context.endpoints import router as context
from app.queue.decisions.endpoints import router as decisions
from app.queue.erasure.endpoints import router as erasure
from app.queue.erasure.service import apply_retention, catch_up
from app.queue.evidence.endpoints import router as evidence
from app.queue.export.endpoints import router as export
from app.queue.intake.endpoints import router as intake
from app.queue.log.endpoints import router as log
from app.queue.marks.endpoints import router as marks
from app.queue.marks.service import forget_ended_marks
from app.queue.notices.endpoints import router as notices
from app.queue.ranking.endpoints import router as ranking
from app.queue.reports.endpoints import router as reports
from app.queue.rescore import rank_unranked
from app.queue.signals.endpoints import router as signals
from app.queue.statements.endpoints import router as statements
from app.queue.statistics.endpoints import router as statistics
from app.queue.statistics.gauges import REFRESH_SECONDS, Gauges
from app.queue.sync.endpoints import router as sync
from app.queue.transparency.endpoints import router as transparency
from app.queue.webhooks.dispatcher import POLL_SECONDS, Dispatcher
from app.queue.webhooks.endpoints import router as webhooks
from app.sites.directory import Directory
from app.sites.jobs import for_each_site

_HOUR = 3_600
_CATCH_UP_SECONDS = 10


@asynccontextmanager
async def _background_work(app: FastAPI) -> AsyncIterator[None]:
    directory: Directory = app.state.sites
    dispatcher = Dispatcher(directory.database, app.state.settings.webhook_timeout)
    gauges = Gauges(directory, app.state.metrics.registry)
    async with AsyncExitStack() as jobs:
        jobs.push_async_callback(dispatcher.close)
        for job in (
            repeating(dispatcher.send_due, POLL_SECONDS),
            repeating(gauges.refresh, REFRESH_SECONDS),
            repeating(partial(release_revoked, directory), keyring.REFRESH_SECONDS),
            for_each_site(directory, partial(rank_unranked, app.state.scoring), _HOUR),
            for_each_site(directory, forget_ended_marks, _HOUR),
            for_each_site(directory, catch_up, _CATCH_UP_SECONDS),
            for_each_site(directory, apply_retention, _HOUR),
        ):
            await jobs.enter_async_context(job)
        yield


router = APIRouter(tags=["queue"], lifespan=_background_work)
for part in (
    intake,
    ranking,
    claims,
    comments,
    context,
    reports,
    decisions,
    statements,
    appeals,
    notices,
    evidence,
    sync,
    log,
    marks,
    signals,
    statistics,
    transparency,
    export,
    webhooks,
    erasure,
):
    # A prefix that is given here would be missing from the route's name in metrics and logs.
    router.include_router(part)
