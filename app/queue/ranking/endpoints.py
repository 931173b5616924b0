from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.queue.comments.repository import look_up
from app.queue.comments.schemas import CommentList
from app.queue.ranking.pages import count_matches, read_page
from app.queue.ranking.schemas import Count, CountRequest, LookupRequest, Page, PageRequest, PublicSettings
from app.sites.dependencies import SpanDep

router = APIRouter(prefix="/queue")


@router.get("")
async def list_comments(request: Annotated[PageRequest, Query()], key: Moderator, span: SpanDep) -> Page:
    """A page of the queue. Pages neither skip nor repeat a comment whose priority is unchanged."""
    return await span.read(read_page, request, span.rankings(key, request.filter))


@router.get("/count")
async def count_comments(request: Annotated[CountRequest, Query()], key: Moderator, span: SpanDep) -> Count:
    """How many comments `GET /queue` would list."""
    return await span.read(count_matches, request, span.rankings(key, request.filter))


@router.post("/lookup")
async def look_up_comments(body: LookupRequest, key: Moderator, span: SpanDep) -> CommentList:
    """The comments with these ids as they are now, erased ones too. Unknown ids are left out."""
    return CommentList(comments=await span.read(look_up, body.ids, span.rankings(key, body.filter)))


@router.get("/settings")
async def get_queue_settings(_: Moderator, span: SpanDep) -> PublicSettings:
    """From the policy. Of several sites: all their ranking filters, and the shortest times."""
    policies = [site.policy for site in span.sites]
    return PublicSettings(
        ranking_filters=span.ranking_filters,
        claim_seconds=min(policy.claim_seconds for policy in policies),
        retention_days=min(filter(None, (policy.retention_days for policy in policies)), default=None),
        house_rules={site.name: [rule.name for rule in site.policy.house_rules.rules] for site in span.sites},
    )
