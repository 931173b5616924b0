from fastapi import APIRouter

from app.access.dependencies import Client
from app.queue.comments.location import SiteOfComment
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.queue.notices.schemas import NoticeRequest, Receipt
from app.queue.notices.service import give_notice

router = APIRouter(prefix="/queue")


@router.post(f"{COMMENT_PATH}/notices")
async def notify(id: IdInPath, body: NoticeRequest, key: Client, site: SiteOfComment) -> Receipt:
    """Put a comment of any status before a person as illegal, ahead of all but threats."""
    return await site.write(give_notice, key, id, body)
