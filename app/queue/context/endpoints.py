from fastapi import APIRouter

from app.access.dependencies import Moderator
from app.limits import FilterName
from app.queue.comments.location import SiteOfComment
from app.queue.context.schemas import Context
from app.queue.context.service import read_context
from app.queue.dependencies import IdInQuery

router = APIRouter(prefix="/queue")


@router.get("/context")
async def get_context(
    id: IdInQuery, key: Moderator, site: SiteOfComment, filter: FilterName | None = None
) -> Context:
    """A comment with its earlier texts, its reports, its log and its author's record."""
    return await site.read(read_context, id, site.ranking(key, filter))
