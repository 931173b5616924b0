from fastapi import APIRouter

from app.access.dependencies import Client
from app.queue.appeals.schemas import AppealRequest
from app.queue.appeals.service import appeal
from app.queue.cases.schemas import Appeal
from app.queue.comments.location import SiteOfComment
from app.queue.dependencies import COMMENT_PATH, IdInPath

router = APIRouter(prefix="/queue")


@router.post(f"{COMMENT_PATH}/appeals")
async def appeal_rejection(id: IdInPath, body: AppealRequest, key: Client, site: SiteOfComment) -> Appeal:
    """Put a rejected comment before another person. 409 has the `cause`: not_rejected, appealed or late."""
    return await site.write(appeal, key, id, body.text)
