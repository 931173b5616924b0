from fastapi import APIRouter

from app.access.dependencies import CatalogueDep, Client
from app.limits import FilterName
from app.queue.comments.location import SiteOfComment
from app.queue.comments.schemas import Comment
from app.queue.comments.service import read_comment, shown_to
from app.queue.dependencies import COMMENT_PATH, IdInPath

router = APIRouter(prefix="/queue")


@router.get(COMMENT_PATH)
async def get_comment(
    id: IdInPath, key: Client, site: SiteOfComment, catalogue: CatalogueDep, filter: FilterName | None = None
) -> Comment:
    """Under `filter`, else the key's, else the one it was submitted with. An erased comment gets 410."""
    if filter:
        catalogue.folder(key.choose_filter(filter))
    return shown_to(key, await site.read(read_comment, id, filter or key.filter))
