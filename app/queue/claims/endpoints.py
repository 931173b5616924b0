from fastapi import APIRouter

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.claims import service
from app.queue.claims.schemas import ClaimRequest, HeldComments, Release, Renewal
from app.queue.comments.schemas import CommentList
from app.sites.dependencies import SpanDep

router = APIRouter(prefix="/queue/claims")

_SEARCHES = 3


@router.post("")
async def claim_comments(key: Moderator, span: SpanDep, body: ClaimRequest | None = None) -> CommentList:
    """The top pending comments that nobody holds, now the caller's until the claim expires."""
    body = body or ClaimRequest()
    filters = span.rankings(key, body.filter)
    if not body.may_read_all:
        return await span.write(service.claim, key, body, filters)
    # On SQLite, a search inside the write would hold up every other.
    for _ in range(_SEARCHES):
        if not (candidates := await span.read(service.find_candidates, key, body, filters)):
            break
        if (claimed := await span.write(service.claim, key, body, filters, candidates)).comments:
            return claimed
    return CommentList(comments=[])


@router.get("")
async def list_claims(key: Moderator, span: SpanDep, filter: FilterName | None = None) -> CommentList:
    """The comments that the caller holds."""
    return await span.read(service.list_claims, key, span.rankings(key, filter))


@router.post("/renew")
async def renew_claims(body: HeldComments, key: Moderator, span: SpanDep) -> Renewal:
    filters = span.rankings(key, body.filter)
    return await span.write(service.renew, key, body.ids, filters)


@router.post("/release")
async def release_claims(body: HeldComments, key: Moderator, span: SpanDep) -> Release:
    """Give comments back undecided."""
    return await span.write(service.release, key, body.ids)
