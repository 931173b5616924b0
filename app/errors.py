"""Why a request is refused. Raise one anywhere; it is sent as RFC 9457 problem details."""

import math
from collections.abc import Mapping
from typing import ClassVar

from starlette.exceptions import HTTPException


class Problem(HTTPException):
    """`detail` names the cause and what would be accepted; `members` join it in the reply."""

    status: ClassVar[int]

    def __init__(self, detail: str, *, headers: Mapping[str, str] | None = None, **members: object) -> None:
        super().__init__(self.status, detail, headers)
        self.members = members

    def __str__(self) -> str:
        return self.detail


class BadRequest(Problem):
    status = 400


class Unauthorized(Problem):
    status = 401

    def __init__(self, detail: str) -> None:
        # httplib2, under Google's client, crashes on a challenge without a parameter.
        super().__init__(detail, headers={"WWW-Authenticate": 'Bearer realm="grauzone"'})


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404


class MethodNotAllowed(Problem):
    status = 405


class RequestTimeout(Problem):
    status = 408


class Conflict(Problem):
    status = 409


class Gone(Problem):
    status = 410


class TooLarge(Problem):
    status = 413


class UnsupportedMediaType(Problem):
    status = 415


class Unprocessable(Problem):
    status = 422


class Temporary(Problem):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, detail: str, *, retry_after: float = 1, **members: object) -> None:
        super().__init__(detail, headers={"Retry-After": str(math.ceil(retry_after))}, **members)


class TooManyRequests(Temporary):
    status = 429


class InternalError(Problem):
    status = 500


class Unavailable(Temporary):
    status = 503
