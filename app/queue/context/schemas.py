from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from app.queue.cases.schemas import AnonymousNotice, Appeal, Notice
from app.queue.comments.schemas import Comment
from app.queue.fields import Status
from app.queue.log.schemas import Entry
from app.queue.marks.schemas import AuthorMark
from app.queue.reports.schemas import Report
from app.queue.statements.schemas import IssuedStatement
from app.signals.signal import Signal


class EarlierText(BaseModel):
    revision: int
    text: str
    received_at: datetime
    signals: list[Signal]


class HoldChange(BaseModel):
    at: datetime
    by: str
    placed: bool = Field(description="False where the hold was lifted.")
    reason: str | None


class PrivateNote(BaseModel):
    revision: int
    at: datetime
    by: str
    text: str


class History(BaseModel):
    comment: Comment
    earlier_texts: list[EarlierText]
    reports: list[Report]
    log: list[Entry]
    statements: list[IssuedStatement]
    appeals: list[Appeal]
    notices: Sequence[AnonymousNotice]
    legal_holds: list[HoldChange]


class Context(History):
    notices: list[Notice]
    private_notes: list[PrivateNote]
    author_record: dict[Status, int] | None = Field(description="The author's other comments, by status.")
    author_mark: AuthorMark | None
