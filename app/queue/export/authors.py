"""All that is held on one person, as they may ask to see it."""

from pydantic import BaseModel, Field

from app.queue.comments.repository import numbers_by
from app.queue.context.schemas import History
from app.queue.context.service import read_histories
from app.queue.marks.repository import find_mark
from app.queue.marks.schemas import AuthorMark
from app.queue.reports.repository import reports_by
from app.queue.reports.schemas import FiledReport
from app.sites.site import Site

_STEP = 500


class AuthorExport(BaseModel):
    author: str
    comments: list[History] = Field(description="Who reported them is left out: that is another's data.")
    reports: list[FiledReport] = Field(description="Those that this person made.")
    mark: AuthorMark | None


async def export_author(site: Site, author: str) -> AuthorExport:
    numbers = await site.read(numbers_by, author)
    histories: list[History] = []
    for start in range(0, len(numbers), _STEP):
        histories += await site.read(read_histories, numbers[start : start + _STEP], None)
    for history in histories:
        for report in history.reports:
            report.reporter = None
    return AuthorExport(
        author=author,
        comments=histories,
        reports=await site.read(reports_by, author),
        mark=await site.read(find_mark, author),
    )
