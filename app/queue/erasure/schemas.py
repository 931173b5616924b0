from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.limits import RequestModel
from app.queue.fields import CommentId, Name


class ErasureRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"author": "leser-99"}]})

    id: CommentId | None = Field(None, description="One comment.")
    author: Name | None = Field(None, description="This person's comments, and the reports they made.")
    client_token: Name | None = Field(None, description="The feedback sent with this `clientToken`.")

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("give exactly one of `id`, `author` and `client_token`")
        return self


class Erased(BaseModel):
    comments: int = 0
    reports: int = Field(0, description="Made by the author. Those on an erased comment go with it.")
    feedback: int = 0
