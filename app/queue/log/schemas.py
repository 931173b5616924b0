from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.limits import MAX_PAGE_SIZE
from app.queue.cases.schemas import Answer
from app.queue.fields import CommentId, Name, PageSize, Status, Time
from app.queue.grounds import StoredGrounds
from app.sites.schemas import SiteQuery

Action = Literal[
    "approve", "reject", "undo", "edit", "reopen", "appeal", "notice", "answer", "withdraw", "erase", "expire"
]


class Entry(BaseModel):
    number: int
    site: str
    at: datetime
    actor: str
    action: Action
    automatic: bool
    on_platform: bool = Field(description="Done in the comment system, which `actor` is the key of.")
    comment: str = Field(description="The comment's id.")
    revision: int = Field(description="The revision that this change made.")
    status: Status
    previous_status: Status
    filter: str = Field(description="With `version` and `score`, what the actor saw.")
    version: str
    score: float
    bulk: str
    reason: str | None
    house_rule: str | None
    statement: StoredGrounds | None
    undoable: bool


class LogRequest(SiteQuery):
    actor: Name | None = None
    comment: CommentId | None = None
    bulk: Name | None = None
    since: Time | None = Field(None, description="From this moment on.")
    until: Time | None = Field(None, description="Before this moment.")
    limit: PageSize = 50
    cursor: str | None = None


class LogPage(BaseModel):
    entries: list[Entry]
    undoable: dict[str, int] = Field(description="By the entries' `bulk`, how many of its decisions stand.")
    next_cursor: str | None


class EventData(BaseModel):
    id: str = Field(description="The comment's id.")
    site: str
    status: Status
    revision: int = Field(description="Ignore an event that is not above the comment's highest one.")
    action: Action
    automatic: bool
    reason: str | None
    house_rule: str | None
    spam: bool = Field(description="Whether that house rule is one against spam.")
    statement: StoredGrounds | None = Field(description="The moderator's own grounds, if any.")
    statement_text: str | None = Field(description="A rejection's statement of reasons, for the author.")
    answers: list[Answer] = Field(description="To the comment's appeals and notices, earlier ones too.")
    filter: str
    version: str
    score: float


class Event(BaseModel):
    id: str = Field(description="The same as the header `webhook-id`.")
    type: str = Field(examples=["comment.approved", "comment.rejected", "comment.pending"])
    timestamp: datetime
    superseded: bool = Field(description="Whether a later change has replaced it. Never true in a webhook.")
    data: EventData


class FeedRequest(SiteQuery):
    limit: PageSize = MAX_PAGE_SIZE
    cursor: str | None = None


class Feed(BaseModel):
    events: list[Event]
    next_cursor: str = Field(description="Never null: ask with it again for what has happened since.")
