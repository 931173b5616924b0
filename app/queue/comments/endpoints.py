from fastapi import APIRouter

from app.access.dependencies import Client
from app.limits import FilterName
from app.queue.comments.schemas import Comment
from app.queue.comments.service import read_comment
from app.queue.dependencies import COMMENT_PATH, IdInPath, QueueDep

router = APIRouter()


@router.get(COMMENT_PATH)
async def get_comment(
    id: IdInPath, key: Client, queue: QueueDep, filter: FilterName | None = None
) -> Comment:
    """Under `filter`, else the key's, else the one it was submitted with. An erased comment gets 410."""
    if filter:
        queue.scoring.catalogue.folder(filter)
    return await queue.database.read(read_comment, id, filter or key.filter)
