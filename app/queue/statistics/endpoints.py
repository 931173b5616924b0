from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.dependencies import QueueDep
from app.queue.statistics import service
from app.queue.statistics.schemas import Statistics, Thresholds

router = APIRouter(prefix="/statistics")

Days = Annotated[int, Query(ge=1, le=3_650, description="How far back decisions count.")]


@router.get("")
async def get_statistics(_: Moderator, queue: QueueDep, days: Days = 30) -> Statistics:
    """The backlog now, who decided how much, and how often each filter agreed with them."""
    return await queue.database.read(service.read_statistics, queue.ranking_filters, days)


@router.get("/thresholds")
async def get_threshold_outcomes(
    key: Moderator, queue: QueueDep, filter: FilterName | None = None, days: Days = 30
) -> Thresholds:
    """What each threshold would have done with the comments that people decided."""
    return await queue.database.read(service.read_thresholds, queue.ranking(key, filter), days)
