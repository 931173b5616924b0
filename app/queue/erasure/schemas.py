from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.limits import RequestModel
from app.queue.fields import CaseKind, CommentId, Name


class ErasureRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"author": "leser-99"}]})

    id: CommentId | None = Field(None, description="One comment.")
    author: Name | None = Field(
        None, description="Their comments and reports. An e-mail address: its notices."
    )
    client_token: Name | None = Field(None, description="The feedback sent with this `clientToken`.")

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("give exactly one of `id`, `author` and `client_token`")
        return self


Keeping = Literal["legal_hold", CaseKind, "threat"]


class Kept(BaseModel):
    id: str = Field(description="A comment's, or a notice's.")
    cause: Keeping = Field(description="`threat` is one that nobody has decided yet.")


class Erased(BaseModel):
    comments: int = 0
    reports: int = Field(0, description="Made by the author. Those on an erased comment go with it.")
    feedback: int = 0
    notices: int = Field(0, description="Given by the author.")
    kept: list[Kept] = Field([], description="Each is erased as soon as its cause has ended.")
