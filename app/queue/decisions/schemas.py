from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.access.schemas import SiteName
from app.limits import MAX_BATCH_SIZE, FilterName, RequestModel
from app.queue.comments.schemas import Comment, CommentList
from app.queue.fields import CommentId, Name, Reason
from app.queue.grounds import Grounds
from app.sites.house_rules import RuleName

Cause = Literal["stale", "claimed", "recused", "missing", "erased", "withdrawn", "undecided"]


class Verdict(RequestModel):
    action: Literal["approve", "reject"]
    house_rule: RuleName | None = Field(None, description="The name of the one that a rejection cites.")
    reason: Reason | None = Field(
        None, description="For the author and the platform. It may name a house rule."
    )
    statement: Grounds | None = Field(
        None, description="A rejection's own grounds, in place of a house rule's."
    )
    private_note: Reason | None = Field(None, description="For moderators only.")
    filter: FilterName | None = Field(None, description="The ranking that the moderator saw, for the log.")

    @model_validator(mode="after")
    def _only_rejections_have_statements(self) -> Self:
        if (self.statement or self.house_rule) and self.action != "reject":
            raise ValueError("only a rejection can carry a statement or cite a house rule")
        return self


class DecisionRequest(Verdict):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"action": "reject", "revision": 1, "reason": "Beleidigung"}]}
    )

    revision: int = Field(description="The revision that the moderator saw.")


class Seen(RequestModel):
    id: CommentId
    revision: int
    site: SiteName | None = Field(None, description="Needed where several of the key's sites have the id.")


class BulkRequest(Verdict):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"action": "approve", "comments": [{"id": "c-1002", "revision": 1}]}]}
    )

    comments: list[Seen] = Field(max_length=MAX_BATCH_SIZE)


class UndoRequest(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"comments": [{"id": "c-1002", "revision": 2}]}]}
    )

    comments: list[Seen] | None = Field(
        None,
        max_length=MAX_BATCH_SIZE,
        description="Each with its present revision, or the one that its decision made.",
    )
    bulk: Name | None = None
    filter: FilterName | None = None

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if (self.comments is None) == (self.bulk is None):
            raise ValueError("give either `comments` or `bulk`")
        return self


class Skipped(BaseModel):
    id: str
    cause: Cause
    comment: Comment | None = Field(description="As it is now.")


class Outcome(CommentList):
    bulk: str | None = Field(description="Undoes these decisions together. Null if none was made.")
    skipped: list[Skipped]
    unchanged: list[Comment] = Field(
        description="The caller had decided these alike before. They are no part of the bulk."
    )
