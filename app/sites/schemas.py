from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from app.access.schemas import SiteName
from app.limits import MAX_PAGE_SIZE, RequestModel
from app.sites.policy import Policy


class SiteQuery(RequestModel):
    """The base of a model for a route's whole query, which would otherwise refuse `site`."""

    site: SiteName | None = None


class SiteRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "sport"}]})

    name: SiteName


class SiteInfo(BaseModel):
    name: str
    created_at: datetime


class SiteList(BaseModel):
    sites: list[SiteInfo]


class RevisedPolicy(Policy):
    model_config = ConfigDict(json_schema_extra={"examples": [{"revision": 0, "claim_seconds": 600}]})

    revision: int = Field(description="Advances with every change. Send back the one that you read.")


class Change(BaseModel):
    field: str = Field(description="Within a section, the path to it, joined by dots.")
    before: JsonValue
    after: JsonValue


class PolicyEntry(BaseModel):
    revision: int
    at: datetime
    actor: str
    changes: list[Change]


class PolicyLogRequest(RequestModel):
    limit: int = Field(50, ge=1, le=MAX_PAGE_SIZE)
    before: int | None = Field(None, ge=0, lt=2**31, description="Only revisions below this one.")


class PolicyLog(BaseModel):
    entries: list[PolicyEntry]
