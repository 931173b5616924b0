from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from app.limits import FilterName, RequestModel, Storable
from app.queue.comments.schemas import CommentList
from app.queue.fields import CommentId, CommentIds, Name, PageSize, Status
from app.queue.triage import Hold
from app.sites.schemas import SiteQuery

Order = Literal["priority", "grey_zone", "oldest", "newest"]


class Narrowing(RequestModel):
    filter: FilterName | None = Field(None, description="Chooses the ranking, not a subset.")
    order: Order = Field(
        "priority", description="`priority`: threats, then score raised by reports and signals, then age."
    )
    comment: CommentId | None = Field(None, description="The one with this id.")
    thread: Name | None = None
    author: Name | None = None
    category: Literal["insult", "profanity", "abuse", "hate", "threat"] | None = None
    signal: Hold | None = Field(None, description="A signal's name, or another of a comment's `holds`.")
    copies_of: CommentId | None = Field(None, description="That comment and those with nearly its text.")
    min_score: float | None = Field(None, ge=0, le=1)
    max_score: float | None = Field(None, ge=0, le=1)
    text: Annotated[str, StringConstraints(max_length=500), Storable] | None = Field(
        None, description="A part of the text, in any case."
    )


class CountRequest(Narrowing, SiteQuery):
    status: Literal[Status, "all"] = "pending"


class Count(BaseModel):
    count: int = Field(description="Counting stops at 1,000, the most that can be decided together.")
    more: bool = Field(description="Whether it stopped.")


class LookupRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"ids": ["c-1001"]}]})

    ids: CommentIds
    filter: FilterName | None = None


class PageRequest(CountRequest):
    limit: PageSize = 50
    cursor: str | None = None


class Page(CommentList):
    next_cursor: str | None = Field(description="Null on the last page.")


class PublicSettings(BaseModel):
    ranking_filters: tuple[str, ...]
    claim_seconds: float
    retention_days: float | None
    house_rules: dict[str, list[str]] = Field(description="Their names in order, for each site.")
