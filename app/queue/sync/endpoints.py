from fastapi import APIRouter

from app.access.dependencies import Client
from app.queue.comments.location import SiteOfComment
from app.queue.comments.schemas import Comment
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.queue.sync.schemas import SyncRequest
from app.queue.sync.service import sync

router = APIRouter(prefix="/queue")


@router.post(f"{COMMENT_PATH}/sync")
async def sync_comment(id: IdInPath, body: SyncRequest, key: Client, site: SiteOfComment) -> Comment:
    """Say that a comment was approved, rejected or deleted on the platform. No event tells it again."""
    return await site.write(sync, key, id, body)
