"""A moderator's own grounds for a rejection, where no house rule fits."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from app.limits import Storable
from app.sites.house_rules import Citation, Ground, prose

Visibility = Literal[
    "DECISION_VISIBILITY_CONTENT_REMOVED",
    "DECISION_VISIBILITY_CONTENT_DISABLED",
    "DECISION_VISIBILITY_CONTENT_DEMOTED",
    "DECISION_VISIBILITY_CONTENT_AGE_RESTRICTED",
    "DECISION_VISIBILITY_CONTENT_INTERACTION_RESTRICTED",
    "DECISION_VISIBILITY_CONTENT_LABELLED",
    "DECISION_VISIBILITY_OTHER",
]


class Grounds(Citation):
    explanation: Annotated[str, prose(2_000), Storable]
    facts: Annotated[str, StringConstraints(strip_whitespace=True, max_length=5_000), Storable] | None = None
    visibility: list[Visibility] = Field(["DECISION_VISIBILITY_CONTENT_REMOVED"], min_length=1, max_length=10)
    visibility_other: Annotated[str, prose(500), Storable] | None = Field(
        None, description="What was done, with `DECISION_VISIBILITY_OTHER`."
    )

    @model_validator(mode="after")
    def _other_is_described(self) -> Self:
        if ("DECISION_VISIBILITY_OTHER" in self.visibility) != bool(self.visibility_other):
            raise ValueError("`DECISION_VISIBILITY_OTHER` and `visibility_other` go together")
        return self


class StoredGrounds(BaseModel):
    """As they were given, which for old decisions may be what the Commission's database refuses."""

    ground: Ground
    rule: str
    explanation: str
    facts: str | None
    category: str
    visibility: list[str]
    visibility_other: str | None = None
