from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from app.access.dependencies import Admin, Moderator
from app.queue.export.authors import AuthorExport, export_author
from app.queue.export.decisions import export_decisions
from app.queue.export.formats import ExportFormat
from app.queue.fields import Name
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue")

_MEDIA_TYPES = {"jsonl": "application/x-ndjson", "csv": "text/csv"}


@router.get(
    "/export",
    response_class=StreamingResponse,
    responses={200: {"content": {media_type: {} for media_type in _MEDIA_TYPES.values()}}},
)
async def export(
    _: Moderator, site: SiteDep, format: ExportFormat = ExportFormat.JSONL, everything: bool = False
) -> StreamingResponse:
    """People's decisions and feedback; with `everything`, automatic decisions and pending comments too."""
    suffix = "jsonl" if format is ExportFormat.JSONL else "csv"
    return StreamingResponse(
        export_decisions(site, format, everything),
        media_type=_MEDIA_TYPES[suffix],
        headers={"Content-Disposition": f'attachment; filename="decisions.{suffix}"'},
    )


@router.get("/author")
async def get_author(
    author: Annotated[Name, Query(examples=["leser-17"])], _: Admin, site: SiteDep
) -> AuthorExport:
    """All that is held on one author."""
    return await export_author(site, author)
