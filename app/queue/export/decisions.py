"""Comments and feedback as one table, read in short transactions and written as it is read."""

from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from app.files.writers import delimited_lines
from app.queue.changes import DECISIONS
from app.queue.comments.repository import load, numbers_after
from app.queue.comments.schemas import Comment
from app.queue.export.formats import ExportFormat
from app.queue.feedback.repository import held_after
from app.queue.fields import Status
from app.sites.scope import Scope
from app.sites.site import Site

_STEP = 500


class ExportRow(BaseModel):
    source: Literal["queue", "feedback"]
    id: str | None
    text: str
    status: Status
    automatic: bool = False
    decided_by: str | None = None
    decided_at: datetime | None = None
    reason: str | None = None
    revision: int | None = None
    filter: str | None = None
    version: str | None = None
    score: float | None = None
    reports: int | None = None
    author: str | None = None
    thread: str | None = None
    url: str | None = None
    created_at: datetime | None = None
    house_rule: str | None = None


async def export_decisions(site: Site, format: ExportFormat, everything: bool) -> AsyncIterator[str]:
    """People's decisions and feedback; with `everything`, automatic decisions and pending comments too."""
    if format is not ExportFormat.JSONL:
        yield "\ufeff" * (format is ExportFormat.EXCEL) + _as_csv([list(ExportRow.model_fields)], format)
    after = 0
    while numbers := await site.read(numbers_after, after, _STEP):
        after = numbers[-1]
        yield await site.read(_write_comments, numbers, format, everything)
    after = 0
    while step := await site.read(_write_feedback, after, format):
        after, lines = step
        yield lines


def _write_comments(scope: Scope, numbers: Sequence[int], format: ExportFormat, everything: bool) -> str:
    found = load(scope, numbers)
    rows = (_row(comment) for comment in found if not comment.erased)
    return _write((row for row in rows if everything or (row.decided_by and not row.automatic)), format)


def _row(comment: Comment) -> ExportRow:
    fields = {"source": "queue", **dict(comment)}
    if decision := comment.decision:
        fields |= {**dict(decision), "decided_by": decision.by, "decided_at": decision.at}
        # A comment that was withdrawn since still shows where the line is.
        fields["status"] = DECISIONS[decision.action]
    return ExportRow.model_validate(fields)


def _write_feedback(scope: Scope, after: int, format: ExportFormat) -> tuple[int, str] | None:
    found = held_after(scope, after, _STEP)
    rows = (
        ExportRow(
            source="feedback",
            id=row.client_token,
            text=row.text,
            status=row.status,
            decided_by=row.sent_by,
            decided_at=row.received_at,
        )
        for row in found
    )
    return (found[-1].number, _write(rows, format)) if found else None


def _write(rows: Iterable[ExportRow], format: ExportFormat) -> str:
    if format is ExportFormat.JSONL:
        return "".join(f"{row.model_dump_json()}\n" for row in rows)
    return _as_csv((row.model_dump(mode="json").values() for row in rows), format)


def _as_csv(rows: Iterable[Iterable[object]], format: ExportFormat) -> str:
    return "".join(delimited_lines(rows, ";" if format is ExportFormat.EXCEL else ","))
