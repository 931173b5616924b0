from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.queue.fields import CaseKind

CaseOutcome = Literal["overturned", "confirmed", "removed", "kept", "edited", "withdrawn"]


class Answer(BaseModel):
    id: str = Field(description="Pass each answer on once. One that follows an undo has a new id.")
    case: str = Field(description="The id of the appeal or notice.")
    kind: CaseKind
    revision: int = Field(description="The one that the answering decision made.")
    at: datetime
    outcome: CaseOutcome = Field(
        description="An appeal's rejection is `overturned` or `confirmed`. "
        "A notice's comment is `removed` or `kept`. `edited`: its author changed it first, and the new "
        "text is approved. `withdrawn`: it was deleted on the platform first."
    )
    text: str | None = Field(description="For whoever appealed or gave notice. Null once erased.")


class Case(BaseModel):
    id: str
    comment: str = Field(description="The comment's id.")
    at: datetime
    answer: Answer | None = Field(description="Null while it waits.")


class Appeal(Case):
    contested: int = Field(description="The revision that the rejection made.")
    text: str | None


class AnonymousNotice(Case):
    """Without the notifier's own words, which may give them away as surely as their name."""

    category: str
    trusted_flagger: bool


class Notice(AnonymousNotice):
    ground: str | None
    explanation: str | None
    name: str | None
    email: str | None
