from http import HTTPStatus
from typing import Literal, Self

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app.compat.routes import ErrorReply
from app.errors import BadRequest

ErrorType = Literal[
    "COMMENT_EMPTY",
    "COMMENT_TOO_LONG",
    "NO_REQUESTED_ATTRIBUTES",
    "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
    "INVALID_REQUEST",
]

_STATUS_NAMES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    408: "DEADLINE_EXCEEDED",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
}


class InvalidArgument(BadRequest):
    def __init__(self, error_type: ErrorType, detail: str) -> None:
        super().__init__(detail)
        self.error_type = error_type


class PerspectiveErrorDetail(BaseModel):
    type: str = Field(
        "type.googleapis.com/google.commentanalyzer.v1alpha1.Error", serialization_alias="@type"
    )
    error_type: ErrorType = Field(serialization_alias="errorType")


class PerspectiveError(BaseModel):
    code: int
    message: str
    status: str
    details: list[PerspectiveErrorDetail]


class PerspectiveErrorReply(ErrorReply):
    error: PerspectiveError

    @classmethod
    def of(cls, status: HTTPStatus, error: HTTPException) -> Self:
        error_type: ErrorType = error.error_type if isinstance(error, InvalidArgument) else "INVALID_REQUEST"
        details = [PerspectiveErrorDetail(error_type=error_type)] if status == HTTPStatus.BAD_REQUEST else []
        name = _STATUS_NAMES.get(status, "UNKNOWN")
        return cls(error=PerspectiveError(code=status, message=error.detail, status=name, details=details))
