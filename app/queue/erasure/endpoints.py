from fastapi import APIRouter, Response

from app.access.dependencies import Admin
from app.queue.comments.location import SiteOfComment, site_of
from app.queue.comments.schemas import Comment
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.queue.erasure import service
from app.queue.erasure.schemas import Erased, ErasureRequest
from app.sites.dependencies import SpanDep

router = APIRouter(prefix="/queue")


@router.delete(COMMENT_PATH, responses={202: {"model": Comment, "description": "The erasure has to wait."}})
async def erase_comment(id: IdInPath, key: Admin, site: SiteOfComment, response: Response) -> Comment:
    """Remove a comment's texts, notes and addresses for good. The reply is what remains."""
    comment = await service.erase_comment(site, key, id)
    if not comment.erased:
        response.status_code = 202
    return comment


@router.post("/erasures")
async def erase(body: ErasureRequest, key: Admin, span: SpanDep) -> Erased:
    """Erase a comment, an author or a piece of feedback for good."""
    site = await site_of(span, body.id) if body.id else span.only_site()
    return await service.erase(site, key, body)
