from fastapi import APIRouter

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.claims import service
from app.queue.claims.schemas import ClaimRequest, HeldComments, Release, Renewal
from app.queue.comments.schemas import CommentList
from app.queue.dependencies import QueueDep

router = APIRouter(prefix="/claims")


@router.post("")
async def claim_comments(key: Moderator, queue: QueueDep, body: ClaimRequest | None = None) -> CommentList:
    """The top pending comments that nobody holds, now the caller's until the claim expires."""
    body = body or ClaimRequest()
    return await queue.database.write(service.claim, key, body, queue.ranking(key, body.filter), queue.lease)


@router.get("")
async def list_claims(key: Moderator, queue: QueueDep, filter: FilterName | None = None) -> CommentList:
    """The comments that the caller holds."""
    return await queue.database.read(service.list_claims, key, queue.ranking(key, filter))


@router.post("/renew")
async def renew_claims(body: HeldComments, key: Moderator, queue: QueueDep) -> Renewal:
    filter = queue.ranking(key, body.filter)
    return await queue.database.write(service.renew, key, body.ids, filter, queue.lease)


@router.post("/release")
async def release_claims(body: HeldComments, key: Moderator, queue: QueueDep) -> Release:
    """Give comments back undecided."""
    return await queue.database.write(service.release, key, body.ids)
