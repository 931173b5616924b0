from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Row, exists, insert, select

from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.reports.schemas import FiledReport, Report, ReportRequest
from app.queue.tables import comments, log, reports, texts
from app.sites.scope import Scope

_SHOWN = reports.c["reporter", "reason", "at"]


def earlier_reports(scope: Scope, state: State, reporter: str) -> list[Row[Any]]:
    """This reader's on this comment, each with whether it was `on_this_text` and `reopened` the comment."""
    text_arrived = select(texts.c.received_at).filter_by(comment=state.number, revision=state.text_revision)
    reopened = exists().where(
        log.c.comment == state.number, log.c.action == "reopen", log.c.at == reports.c.at
    )
    query = select(
        *reports.c["reporter", "reason"],
        (reports.c.at >= text_arrived.scalar_subquery()).label("on_this_text"),
        reopened.label("reopened"),
    )
    theirs = (reports.c.fingerprint == digest(state.number, reporter)) | (reports.c.reporter == reporter)
    return list(scope.execute(query.where(reports.c.comment == state.number, theirs)))


def insert_report(scope: Scope, number: int, request: ReportRequest, at: datetime, *, first: bool) -> None:
    values = {
        "comment": number,
        "at": at,
        "fingerprint": digest(number, request.reporter) if first else None,
        "reporter_digest": digest(request.reporter),
    }
    scope.execute(insert(reports), values | request.model_dump())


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
