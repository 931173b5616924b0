from fastapi import APIRouter

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.dependencies import Days
from app.queue.statistics import service
from app.queue.statistics.schemas import Backlog, Statistics, Thresholds
from app.sites.dependencies import SiteDep, SpanDep

router = APIRouter(prefix="/queue")


@router.get("/backlog")
async def get_backlog(_: Moderator, span: SpanDep) -> Backlog:
    """How much is waiting, on all of the key's sites together."""
    return await span.read(service.read_whole_backlog)


@router.get("/statistics")
async def get_statistics(key: Moderator, site: SiteDep, days: Days = 30) -> Statistics:
    """The backlog now, who decided how much, and how often each filter agreed with them."""
    return await site.read(service.read_statistics, key, days)


@router.get("/statistics/thresholds")
async def get_threshold_outcomes(
    key: Moderator, site: SiteDep, filter: FilterName | None = None, days: Days = 30
) -> Thresholds:
    """What each threshold would have done with the comments that people decided."""
    return await site.read(service.read_thresholds, site.ranking(key, filter), days)
