from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from app.limits import FilterName, RequestModel, Storable
from app.queue.comments.schemas import CommentList
from app.queue.fields import Name, PageSize, Status
from app.sites.schemas import SiteQuery

Order = Literal["priority", "grey_zone", "oldest", "newest"]


class Narrowing(RequestModel):
    filter: FilterName | None = Field(None, description="Chooses the ranking, not a subset.")
    order: Order = Field(
        "priority", description="`priority`: threats, then score raised by reports, then age."
    )
    thread: Name | None = None
    author: Name | None = None
    category: Literal["insult", "profanity", "abuse", "hate", "threat"] | None = None
    min_score: float | None = Field(None, ge=0, le=1)
    max_score: float | None = Field(None, ge=0, le=1)
    text: Annotated[str, StringConstraints(max_length=500), Storable] | None = Field(
        None, description="A part of the text, in any case."
    )


class PageRequest(Narrowing, SiteQuery):
    status: Literal[Status, "all"] = "pending"
    limit: PageSize = 50
    cursor: str | None = None


class Page(CommentList):
    next_cursor: str | None = Field(description="Null on the last page.")


class PublicSettings(BaseModel):
    ranking_filters: tuple[str, ...]
    claim_seconds: float
    retention_days: float | None
