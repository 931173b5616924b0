from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Moderator
from app.queue.fields import Name
from app.queue.marks import repository, service
from app.queue.marks.schemas import AuthorMark, MarkPage, MarkPageRequest, MarkRequest
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue/marks")


@router.get("")
async def list_marks(request: Annotated[MarkPageRequest, Query()], _: Moderator, site: SiteDep) -> MarkPage:
    """The marks in force, newest first."""
    return await site.read(repository.read_marks, request)


@router.put("")
async def mark_author(body: MarkRequest, key: Moderator, site: SiteDep) -> AuthorMark:
    """In place of an earlier mark. It applies to what the author writes or edits from now on."""
    return await site.write(service.mark_author, key, body)


@router.delete("", status_code=204)
async def remove_mark(
    author: Annotated[Name, Query(examples=["leser-17"])], _: Moderator, site: SiteDep
) -> None:
    await site.write(repository.remove_mark, author)
