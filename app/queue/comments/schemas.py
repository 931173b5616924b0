from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.queue.fields import CaseKind, Status
from app.queue.grounds import StoredGrounds
from app.queue.triage import Hold
from app.signals.signal import Signal


class Claim(BaseModel):
    holder: str | None = Field(description="The name of the holder's key. Null for a client.")
    expires_at: datetime


class Decision(BaseModel):
    action: Literal["approve", "reject"]
    by: str | None = Field(description="The name of the deciding key. Null for a client, unless its own.")
    automatic: bool
    at: datetime
    bulk: str = Field(description="Shared by all decisions of one request, which can be undone together.")
    reason: str | None
    house_rule: str | None = Field(description="The one that a rejection's statement cites.")
    statement: StoredGrounds | None


class OpenCase(BaseModel):
    kind: CaseKind
    at: datetime
    text: str | None = Field(description="An appeal's. A notice's is only in the moderators' context.")


class Comment(BaseModel):
    id: str
    site: str
    text: str
    status: Status
    revision: int = Field(description="Advances with every change of text or status.")
    filter: str = Field(description="The filter that `score`, `priority` and `categories` come from.")
    version: str
    score: float
    priority: float = Field(
        description="The score, raised towards 1 by reports and signals, plus 1 for a threat."
    )
    categories: dict[str, float]
    obvious: bool
    threat: bool
    german: bool
    grey_zone: bool
    holds: list[Hold] = Field(description="Why no threshold approves it: its signals' names, and others.")
    signals: list[Signal]
    scores: dict[str, float] = Field(description="Under every filter that scored it.")
    reports: int
    edits: int
    author: str | None
    thread: str | None
    url: str | None
    parent_id: str | None
    parent_text: str | None = Field(description="The parent's own text if that is stored, else the copy.")
    created_at: datetime
    edited_at: datetime | None
    changed_at: datetime = Field(description="Since when it has had this status.")
    erased: bool = Field(description="If true, the text is gone and `status` says nothing of a newer one.")
    claim: Claim | None
    decision: Decision | None
    under_review: bool = Field(description="It waits for a person among the pending, whatever its status.")
    cases: list[OpenCase] = Field(description="Its unanswered appeal and notices, oldest first.")
    legal_hold: bool | None = Field(description="Null for a client.")
    erasure_due: bool | None = Field(
        description="It will be erased once nothing keeps it any longer. Null for a client."
    )


class CommentList(BaseModel):
    comments: list[Comment]
