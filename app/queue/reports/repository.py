from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import insert, select

from app.queue.digests import digest
from app.queue.reports.schemas import FiledReport, Report, ReportRequest
from app.queue.tables import comments, reports
from app.sites.scope import Scope

_SHOWN = reports.c["reporter", "reason", "at"]


def insert_report(scope: Scope, number: int, request: ReportRequest, at: datetime) -> bool:
    """False if this reader has reported the comment before. The caller holds the comment's lock."""
    identity = {"comment": number, "fingerprint": digest(number, request.reporter)}
    if scope.scalar(select(reports.c.number).filter_by(**identity)):
        return False
    values = identity | request.model_dump() | {"reporter_digest": digest(request.reporter), "at": at}
    scope.execute(insert(reports), values)
    return True


def reports_on(scope: Scope, numbers: Collection[int]) -> dict[int, list[Report]]:
    found = defaultdict(list)
    query = select(reports.c.comment, *_SHOWN).where(reports.c.comment.in_(numbers))
    for row in scope.execute(query.order_by(reports.c.number)).mappings():
        found[row["comment"]].append(Report(**row))
    return found


def reports_by(scope: Scope, reporter: str) -> list[FiledReport]:
    query = select(comments.c.id.label("comment"), *_SHOWN).join(reports).order_by(reports.c.number)
    rows = scope.execute(query.where(reports.c.reporter_digest == digest(reporter))).mappings()
    return [FiledReport(**row) for row in rows]
