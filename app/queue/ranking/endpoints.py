from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.queue.dependencies import QueueDep
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import Page, PageRequest, PublicSettings

router = APIRouter()


@router.get("")
async def list_comments(request: Annotated[PageRequest, Query()], key: Moderator, queue: QueueDep) -> Page:
    """A page of the queue. Pages neither skip nor repeat a comment whose priority is unchanged."""
    return await queue.database.read(read_page, request, queue.ranking(key, request.filter))


@router.get("/settings")
async def get_queue_settings(_: Moderator, queue: QueueDep) -> PublicSettings:
    return PublicSettings(
        ranking_filters=queue.ranking_filters,
        claim_seconds=queue.settings.claim_seconds,
        retention_days=queue.settings.retention_days,
    )
