"""The statement of reasons that the EU's Digital Services Act asks for with a rejection."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from app.limits import RequestModel, Storable

Visibility = Annotated[str, StringConstraints(pattern=r"^DECISION_VISIBILITY_[A-Z_]{1,60}$")]
Category = Annotated[str, StringConstraints(pattern=r"^STATEMENT_CATEGORY_[A-Z_]{1,80}$")]


class Grounds(RequestModel):
    """The part of a statement that only the moderator knows."""

    ground: Literal["illegal", "incompatible"] = Field(description="Against the law, or the site's rules.")
    rule: Annotated[str, StringConstraints(min_length=1, max_length=500), Storable]
    explanation: Annotated[str, StringConstraints(min_length=1, max_length=2_000), Storable]
    facts: Annotated[str, StringConstraints(max_length=5_000), Storable] | None = None
    category: Category = "STATEMENT_CATEGORY_ILLEGAL_OR_HARMFUL_SPEECH"
    visibility: list[Visibility] = Field(["DECISION_VISIBILITY_CONTENT_REMOVED"], min_length=1, max_length=10)


class Statement(BaseModel):
    """In the fields of the Commission's transparency database."""

    puid: str
    decision_visibility: list[str]
    decision_ground: str
    illegal_content_legal_ground: str | None = None
    illegal_content_explanation: str | None = None
    incompatible_content_ground: str | None = None
    incompatible_content_explanation: str | None = None
    content_type: list[str]
    category: str
    content_date: date
    application_date: date
    decision_facts: str
    source_type: str
    automated_detection: Literal["Yes", "No"]
    automated_decision: str
