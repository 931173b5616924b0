"""The types that the queue's requests share."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from app.limits import MAX_BATCH_SIZE, MAX_PAGE_SIZE, Storable

Status = Literal["pending", "approved", "rejected", "withdrawn"]
STATUSES: tuple[Status, ...] = ("pending", "approved", "rejected", "withdrawn")
CaseKind = Literal["appeal", "notice"]
CASE_KINDS: tuple[CaseKind, ...] = ("appeal", "notice")


def _in_utc(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 3000:
        raise ValueError("the year must lie between 1970 and 2999")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


# Many platforms number their comments, users and articles.
_WholeNumberAsText = BeforeValidator(lambda value: str(value) if type(value) is int else value)

# Not `Storable`: replacing a character would make two ids one.
CommentId = Annotated[str, StringConstraints(min_length=1, max_length=512), _WholeNumberAsText]
CommentIdOrEmpty = Annotated[str, StringConstraints(max_length=512), _WholeNumberAsText]
CommentIds = Annotated[list[CommentId], Field(max_length=MAX_BATCH_SIZE)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=2_000), Storable, _WholeNumberAsText]
NameOrEmpty = Annotated[str, StringConstraints(max_length=2_000), Storable, _WholeNumberAsText]
Reason = Annotated[str, StringConstraints(max_length=2_000), Storable]
Time = Annotated[datetime, AfterValidator(_in_utc)]
PageSize = Annotated[int, Field(ge=1, le=MAX_PAGE_SIZE)]
