from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.statistics import service
from app.queue.statistics.schemas import Statistics, Thresholds
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/statistics")

Days = Annotated[int, Query(ge=1, le=3_650, description="How far back decisions count.")]


@router.get("")
async def get_statistics(key: Moderator, site: SiteDep, days: Days = 30) -> Statistics:
    """The backlog now, who decided how much, and how often each filter agreed with them."""
    return await site.read(service.read_statistics, key, days)


@router.get("/thresholds")
async def get_threshold_outcomes(
    key: Moderator, site: SiteDep, filter: FilterName | None = None, days: Days = 30
) -> Thresholds:
    """What each threshold would have done with the comments that people decided."""
    return await site.read(service.read_thresholds, site.ranking(key, filter), days)
