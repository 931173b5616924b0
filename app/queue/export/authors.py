"""All that is held on one person, as they may ask to see it."""

from collections.abc import Sequence

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from app.db.database import Database
from app.queue.context.schemas import History
from app.queue.context.service import read_histories
from app.queue.digests import digest
from app.queue.reports.repository import reports_by
from app.queue.reports.schemas import FiledReport
from app.queue.tables import comments

_STEP = 500


class AuthorExport(BaseModel):
    author: str
    comments: list[History] = Field(description="Who reported them is left out: that is another's data.")
    reports: list[FiledReport] = Field(description="Those that this person made.")


async def export_author(database: Database, author: str) -> AuthorExport:
    numbers = await database.read(_numbers_by, author)
    histories: list[History] = []
    for start in range(0, len(numbers), _STEP):
        histories += await database.read(read_histories, numbers[start : start + _STEP], None)
    for history in histories:
        for report in history.reports:
            report.reporter = None
    return AuthorExport(author=author, comments=histories, reports=await database.read(reports_by, author))


def _numbers_by(connection: Connection, author: str) -> Sequence[int]:
    return sorted(
        connection.scalars(select(comments.c.number).where(comments.c.author_digest == digest(author)))
    )
