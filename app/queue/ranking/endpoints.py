from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import Page, PageRequest, PublicSettings
from app.sites.dependencies import SpanDep

router = APIRouter()


@router.get("")
async def list_comments(request: Annotated[PageRequest, Query()], key: Moderator, span: SpanDep) -> Page:
    """A page of the queue. Pages neither skip nor repeat a comment whose priority is unchanged."""
    return await span.read(read_page, request, span.rankings(key, request.filter))


@router.get("/settings")
async def get_queue_settings(_: Moderator, span: SpanDep) -> PublicSettings:
    """From the policy. Of several sites: all their ranking filters, and the shortest times."""
    policies = [site.policy for site in span.sites]
    return PublicSettings(
        ranking_filters=span.ranking_filters,
        claim_seconds=min(policy.claim_seconds for policy in policies),
        retention_days=min(filter(None, (policy.retention_days for policy in policies)), default=None),
    )
