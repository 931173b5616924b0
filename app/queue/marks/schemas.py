from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from app.limits import RequestModel, Storable
from app.queue.fields import Name, PageSize, Time
from app.signals.history import Mark
from app.sites.schemas import SiteQuery


class MarkRequest(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"author": "leser-17", "mark": "watched", "reason": "Wirbt oft."}]}
    )

    author: Name
    mark: Mark
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000), Storable]
    until: Time | None = Field(None, description="When the mark ends. Null keeps it until it is removed.")


class AuthorMark(BaseModel):
    author: str
    mark: Mark
    reason: str
    by: str
    at: datetime
    until: datetime | None


class MarkPageRequest(SiteQuery):
    limit: PageSize = 50
    cursor: str | None = None


class MarkPage(BaseModel):
    marks: list[AuthorMark]
    next_cursor: str | None
