from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.sites.house_rules import Category

Source = Literal[
    "SOURCE_ARTICLE_16", "SOURCE_TRUSTED_FLAGGER", "SOURCE_TYPE_OTHER_NOTIFICATION", "SOURCE_VOLUNTARY"
]


class Form(BaseModel):
    """The fields of the Commission's transparency database."""

    puid: str
    decision_visibility: list[str]
    decision_visibility_other: str | None = None
    decision_ground: str
    illegal_content_legal_ground: str | None = None
    illegal_content_explanation: str | None = None
    incompatible_content_ground: str | None = None
    incompatible_content_explanation: str | None = None
    content_type: list[str]
    category: Category
    territorial_scope: list[str]
    content_date: date
    application_date: date
    decision_facts: str
    source_type: Source
    automated_detection: Literal["Yes", "No"]
    automated_decision: Literal["AUTOMATED_DECISION_FULLY", "AUTOMATED_DECISION_NOT_AUTOMATED"]


class Statement(Form):
    text: str = Field(description="For the author, and no part of the Commission's form.")


class IssuedStatement(BaseModel):
    revision: int = Field(description="The one that the rejection made.")
    at: datetime
    undone: bool
    statement: Statement
