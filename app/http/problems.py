"""Every error as RFC 9457 problem details."""

import json
from collections.abc import Mapping
from http import HTTPMethod, HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.routing import Match

from app.errors import (
    BadRequest,
    InternalError,
    MethodNotAllowed,
    Problem,
    Unprocessable,
    UnsupportedMediaType,
)
from app.limits import MAX_BATCH_SIZE

MEDIA_TYPE = "application/problem+json"
_MAX_LISTED = 5 * MAX_BATCH_SIZE
_MAX_IN_DETAIL = 3
_LIMITS = ("min_length", "max_length", "ge", "gt", "le", "lt")


class ProblemDetails(BaseModel, extra="allow"):
    type: str
    title: str
    status: int
    detail: str = Field(description="The cause, and what would be accepted.")


def problem_responses() -> dict[int | str, dict[str, Any]]:
    """For the OpenAPI document."""
    content = {MEDIA_TYPE: {"schema": ProblemDetails.model_json_schema()}}
    return {
        "4XX": {"description": "The request is refused.", "content": content},
        "5XX": {"description": "The request cannot be served now.", "content": content},
    }


def send_errors_as_problems(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _respond)


async def _respond(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = as_problem(error)
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        error = _wrong_method(request)
    if not isinstance(error, HTTPException):
        error = InternalError("The server failed. Its log says where.")
    return problem_response(error)


def problem_response(error: HTTPException) -> Response:
    details = ProblemDetails(
        type="about:blank",
        title=HTTPStatus(error.status_code).phrase,
        status=error.status_code,
        detail=error.detail if isinstance(error, Problem) else _framework_detail(error),
    )
    members = jsonable_encoder(error.members) if isinstance(error, Problem) else {}
    body = json.dumps(members | details.model_dump())
    return Response(body, error.status_code, error.headers, MEDIA_TYPE)


def as_problem(error: RequestValidationError) -> Problem:
    """Names each invalid field, and never repeats its value."""
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return BadRequest(
            f"The body is not valid JSON: {first['ctx']['error']} (character {first['loc'][1]})."
        )
    if isinstance(error.body, bytes):
        return UnsupportedMediaType(
            "Send the body as JSON, with the header 'Content-Type: application/json'."
        )
    errors = [_describe(invalid) for invalid in error.errors()[:_MAX_LISTED]]
    detail = "; ".join(f"{invalid['location']}: {invalid['detail']}" for invalid in errors[:_MAX_IN_DETAIL])
    more = len(error.errors()) - _MAX_IN_DETAIL
    return Unprocessable(f"{detail}; and {more} more." if more > 0 else f"{detail}.", errors=errors)


def _describe(invalid: Mapping[str, Any]) -> dict[str, object]:
    """With `type` and `limit`, a client can say it in another language."""
    location = ".".join(str(step)[:100] for step in invalid["loc"])
    described = {"location": location, "detail": invalid["msg"], "type": invalid["type"]}
    limits = [value for name, value in invalid.get("ctx", {}).items() if name in _LIMITS]
    return described | {"limit": limits[0]} if limits else described


def _wrong_method(request: Request) -> Problem:
    """FastAPI names only the methods of the first route with this path."""
    allowed = ", ".join(
        method
        for method in HTTPMethod
        if any(
            route.matches({**request.scope, "method": method})[0] is Match.FULL
            for route in request.app.routes
        )
    )
    return MethodNotAllowed(f"This route takes {allowed}.", headers={"Allow": allowed})


def _framework_detail(error: HTTPException) -> str:
    if isinstance(error.__cause__, UnicodeDecodeError):
        return "The body is not valid JSON: it must be encoded in UTF-8."
    if error.status_code == HTTPStatus.NOT_FOUND:
        return "There is no such route. /docs lists them all."
    return error.detail
