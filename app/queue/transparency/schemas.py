from datetime import datetime

from pydantic import BaseModel, Field

from app.filters.folder import Stance
from app.queue.statements.schemas import Source
from app.sites.house_rules import Ground


class Overturns(BaseModel):
    name: str
    decisions: int
    appealed: int
    overturned: int = Field(description="A person later decided the same text the other way.")


class Overturned(BaseModel):
    filters: list[Overturns] = Field(description="Rejections of what the filter had flagged.")
    house_rules: list[Overturns] = Field(description="Rejections that cited the rule.")
    signals: list[Overturns] = Field(description="Automatic rejections by the site's rule for a signal.")
    reject_above: list[Overturns] = Field(description="By the key whose threshold it is.")
    approve_below: list[Overturns]


class ByWhom(BaseModel):
    by_people: int
    automatic: int


class Rejections(ByWhom):
    ground: Ground | None = Field(description="Null where Grauzone issued no statement.")
    house_rule: str | None
    category: str | None
    detected: int = Field(description="Those that software had flagged.")


class Notices(BaseModel):
    received: int
    from_trusted_flaggers: int
    removed_as_illegal: int
    removed_under_rules: int
    kept: int
    edited: int = Field(description="Its author changed the comment, and the new text was approved.")
    withdrawn: int = Field(description="The comment was deleted before anyone decided.")
    waiting: int
    median_seconds: float | None


class Appeals(BaseModel):
    received: int
    overturned: int
    confirmed: int
    edited: int
    withdrawn: int
    waiting: int
    median_seconds: float | None


class FilterUse(BaseModel):
    name: str
    versions: list[str]
    stance: Stance | None = Field(description="Null for a filter that is no longer installed.")
    figures: dict[str, float] = Field(description="From the installed version's card.")
    automatic: int = Field(description="Decisions that thresholds made by its score.")
    overturned: int
    approved_by_people: int
    flagged_but_approved: int
    rejected_by_people: int
    passed_but_rejected: int


class Report(BaseModel):
    site: str
    year: int
    made_at: datetime
    comments: int = Field(description="Written in the year.")
    approved: ByWhom
    rejected: ByWhom
    median_seconds: float | None = Field(description="That a comment was pending before a person decided it.")
    rejections: list[Rejections]
    sources: dict[Source, int] = Field(description="Rejections by what prompted them.")
    notices: Notices
    notices_by_category: dict[str, Notices]
    appeals: Appeals
    appeals_against_automatic: Appeals
    filters: list[FilterUse]
