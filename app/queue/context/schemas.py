from datetime import datetime

from pydantic import BaseModel, Field

from app.queue.comments.schemas import Comment
from app.queue.fields import Status
from app.queue.log.schemas import Entry
from app.queue.marks.schemas import AuthorMark
from app.queue.reports.schemas import Report
from app.signals.signal import Signal


class EarlierText(BaseModel):
    revision: int
    text: str
    received_at: datetime
    signals: list[Signal]


class History(BaseModel):
    comment: Comment
    earlier_texts: list[EarlierText]
    reports: list[Report]
    log: list[Entry]


class Context(History):
    author_record: dict[Status, int] | None = Field(description="The author's other comments, by status.")
    author_mark: AuthorMark | None
