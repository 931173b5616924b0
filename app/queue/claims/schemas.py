from pydantic import BaseModel, ConfigDict, Field

from app.limits import FilterName, RequestModel
from app.queue.comments.schemas import CommentList
from app.queue.fields import CommentIds, PageSize
from app.queue.ranking.schemas import Narrowing


class ClaimRequest(Narrowing):
    model_config = ConfigDict(json_schema_extra={"examples": [{"limit": 1}]})

    limit: PageSize = 1
    ids: CommentIds | None = Field(None, description="Claim none but these.")
    exclude: CommentIds = Field([], description="Claim none of these, such as the ones skipped.")

    @property
    def may_read_all(self) -> bool:
        """Whether it narrows by something that has no index."""
        return any(part is not None for part in (self.text, self.category, self.min_score, self.max_score))


class HeldComments(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"ids": ["c-1001"]}]})

    ids: CommentIds
    filter: FilterName | None = None


class Renewal(CommentList):
    lost: list[str] = Field(description="Decided, erased or claimed by someone else meanwhile.")


class Release(BaseModel):
    released: list[str]
