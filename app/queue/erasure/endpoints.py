from fastapi import APIRouter

from app.access.dependencies import Admin
from app.db.dependencies import DatabaseDep
from app.queue.comments.schemas import Comment
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.queue.erasure import service
from app.queue.erasure.schemas import Erased, ErasureRequest

router = APIRouter()


@router.delete(COMMENT_PATH)
async def erase_comment(id: IdInPath, key: Admin, database: DatabaseDep) -> Comment:
    """Remove a comment's texts, notes and addresses for good. The reply is what remains."""
    return await service.erase_comment(database, key, id)


@router.post("/erasures")
async def erase(body: ErasureRequest, key: Admin, database: DatabaseDep) -> Erased:
    """Erase a comment, an author or a piece of feedback for good."""
    return await service.erase(database, key, body)
