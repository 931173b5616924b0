from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Client
from app.queue.comments.location import SiteOfComment
from app.queue.dependencies import IdInQuery
from app.queue.statements.schemas import Statement
from app.queue.statements.service import read_statement

router = APIRouter(prefix="/queue")

Revision = Annotated[int | None, Query(description="That of an earlier rejection, for its statement.")]


@router.get("/statement", response_model_exclude_none=True)
async def get_statement(
    id: IdInQuery, _: Client, site: SiteOfComment, revision: Revision = None
) -> Statement:
    """The statement of reasons for the comment's latest rejection, as it was issued."""
    return await site.read(read_statement, id, revision)
