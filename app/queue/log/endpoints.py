from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Client, Moderator
from app.db.dependencies import DatabaseDep
from app.queue.log import repository
from app.queue.log.schemas import Feed, FeedRequest, LogPage, LogRequest

router = APIRouter()


@router.get("/log")
async def read_log(request: Annotated[LogRequest, Query()], _: Moderator, database: DatabaseDep) -> LogPage:
    """Who did what and when, newest first."""
    return await database.read(repository.read_log, request)


@router.get("/feed")
async def read_feed(request: Annotated[FeedRequest, Query()], _: Client, database: DatabaseDep) -> Feed:
    """Every decision and change of status, oldest first, for a platform that cannot receive webhooks."""
    return await database.read(repository.read_feed, request)
