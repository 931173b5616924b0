from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Client, Moderator
from app.queue.log import repository
from app.queue.log.schemas import Feed, FeedRequest, LogPage, LogRequest
from app.sites.dependencies import SiteDep, SpanDep

router = APIRouter(prefix="/queue")


@router.get("/log")
async def read_log(request: Annotated[LogRequest, Query()], _: Moderator, span: SpanDep) -> LogPage:
    """Who did what and when, newest first."""
    return await span.read(repository.read_log, request)


@router.get("/feed")
async def read_feed(request: Annotated[FeedRequest, Query()], _: Client, site: SiteDep) -> Feed:
    """Every decision and change of status, oldest first, for a platform that cannot receive webhooks."""
    return await site.read(repository.read_feed, request)
