"""All that is held on one person, as they may ask to see it."""

from pydantic import BaseModel, Field

from app.queue.cases.repository import notices_by
from app.queue.cases.schemas import Notice
from app.queue.comments.repository import numbers_by
from app.queue.context.repository import private_notes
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
    notices: list[Notice] = Field(description="Those given under `author` as the e-mail address.")
    private_notes_withheld: int = Field(description="They never leave Grauzone; the console shows them.")
    mark: AuthorMark | None


async def export_author(site: Site, author: str) -> AuthorExport:
    numbers = await site.read(numbers_by, author)
    histories: list[History] = []
    withheld = 0
    for start in range(0, len(numbers), _STEP):
        step = numbers[start : start + _STEP]
        histories += await site.read(read_histories, step, None)
        withheld += len(await site.read(private_notes, step))
    for history in histories:
        for report in history.reports:
            report.reporter = None
    return AuthorExport(
        author=author,
        comments=histories,
        notices=[Notice(**case) for case in await site.read(notices_by, author)],
        private_notes_withheld=withheld,
        reports=await site.read(reports_by, author),
        mark=await site.read(find_mark, author),
    )
