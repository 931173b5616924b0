from fastapi import APIRouter

from app.access.dependencies import Moderator
from app.queue.comments.location import SiteOfComment
from app.queue.comments.schemas import Comment
from app.queue.decisions import bulk, service
from app.queue.decisions.schemas import BulkRequest, DecisionRequest, Outcome, UndoRequest
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.sites.dependencies import SpanDep

router = APIRouter(prefix="/queue")


@router.post(f"{COMMENT_PATH}/decision")
async def decide_comment(id: IdInPath, body: DecisionRequest, key: Moderator, site: SiteOfComment) -> Comment:
    """A stale revision or another's claim gets 409, with the `cause` and the `comment` as it is now."""
    return await site.write(service.decide_one, key, id, body, site.ranking(key, body.filter))


@router.post("/decisions")
async def decide_comments(body: BulkRequest, key: Moderator, span: SpanDep) -> Outcome:
    """Decide many comments alike. Those that changed or that another holds are skipped and listed."""
    return await span.write(bulk.decide_all, key, body, span.rankings(key, body.filter))


@router.post("/decisions/undo")
async def undo_decisions(body: UndoRequest, key: Moderator, span: SpanDep) -> Outcome:
    """Take back single decisions or a whole bulk. Comments that changed since are skipped and listed."""
    return await span.write(bulk.undo_all, key, body, span.rankings(key, body.filter))
