"""What helps a moderator to judge a comment."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from app.queue.comments import repository
from app.queue.comments.schemas import Comment
from app.queue.comments.service import number_of, unless_erased
from app.queue.digests import digest
from app.queue.fields import STATUSES, Status
from app.queue.log.repository import entries_of
from app.queue.log.schemas import Entry
from app.queue.reports.repository import reports_on
from app.queue.reports.schemas import Report
from app.queue.tables import comments, texts


class EarlierText(BaseModel):
    revision: int
    text: str
    received_at: datetime


class History(BaseModel):
    comment: Comment
    earlier_texts: list[EarlierText]
    reports: list[Report]
    log: list[Entry]


class Context(History):
    author_record: dict[Status, int] | None = Field(description="The author's other comments, by status.")


def read_context(connection: Connection, comment_id: str, filter: str) -> Context:
    (history,) = read_histories(connection, [number_of(connection, comment_id)], filter)
    comment = unless_erased(history.comment)
    return Context(**dict(history), author_record=_author_record(connection, comment))


def read_histories(connection: Connection, numbers: Sequence[int], filter: str | None) -> list[History]:
    earlier = _earlier_texts(connection, numbers)
    reports = reports_on(connection, numbers)
    entries = entries_of(connection, numbers)
    return [
        History(comment=comment, earlier_texts=earlier[number], reports=reports[number], log=entries[number])
        for number, comment in zip(numbers, repository.load(connection, numbers, filter), strict=True)
    ]


def _earlier_texts(connection: Connection, numbers: Sequence[int]) -> dict[int, list[EarlierText]]:
    query = (
        select(*texts.c["comment", "revision", "text", "received_at"])
        .join(comments)
        .where(texts.c.comment.in_(numbers), texts.c.revision < comments.c.text_revision)
        .where(texts.c.text.is_not(None))
        .order_by(texts.c.revision)
    )
    found = defaultdict(list)
    for row in connection.execute(query).mappings():
        found[row["comment"]].append(EarlierText(**row))
    return found


def _author_record(connection: Connection, comment: Comment) -> dict[Status, int] | None:
    if not comment.author:
        return None
    query = select(comments.c.status, func.count()).where(comments.c.author_digest == digest(comment.author))
    counts = dict(connection.execute(query.group_by(comments.c.status)).all())
    return {status: counts.get(status, 0) - (status == comment.status) for status in STATUSES}
