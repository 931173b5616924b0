from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints, model_validator

from app.limits import RequestModel, Storable
from app.queue.cases.schemas import Answer
from app.sites.house_rules import Category, prose

_Email = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=254, pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$"),
    Storable,
]
_EXAMPLE: dict[str, JsonValue] = {
    "explanation": "Der Kommentar beschimpft eine namentlich genannte Person.",
    "ground": "§ 185 StGB",
    "name": "Erika Mustermann",
    "email": "erika@example.org",
    "good_faith": True,
}


class NoticeRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    explanation: Annotated[str, prose(5_000), Storable] = Field(description="Why the comment is illegal.")
    ground: Annotated[str, prose(500), Storable] = Field(description="The law or the offence, in any words.")
    name: Annotated[str, prose(200), Storable] | None = None
    email: _Email | None = None
    good_faith: Literal[True] = Field(description="The notifier believes the notice accurate and complete.")
    category: Category = Field(
        "STATEMENT_CATEGORY_NOT_SPECIFIED_NOTICE", description="For the yearly report."
    )
    trusted_flagger: bool = Field(False, description="The platform has checked that the notifier is one.")

    @model_validator(mode="after")
    def _has_contact(self) -> Self:
        if not (self.name and self.email) and self.category != "STATEMENT_CATEGORY_PROTECTION_OF_MINORS":
            raise ValueError(
                "give `name` and `email`, unless `category` is STATEMENT_CATEGORY_PROTECTION_OF_MINORS"
            )
        return self


class Receipt(BaseModel):
    id: str = Field(description="Keep it with the notifier's address: the answer names it as its `case`.")
    comment: str = Field(description="The comment's id.")
    at: datetime
    text: str = Field(description="For the notifier.")
    answer: Answer | None = Field(description="Null while it waits.")
