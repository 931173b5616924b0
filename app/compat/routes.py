"""Refusing a request in another service's words."""

import json
from abc import abstractmethod
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any, Self

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException

from app.http.problems import as_problem
from app.http.routes import LeanRoute

# These services know one status for whatever is wrong with a body.
_BAD_BODY = (413, 415, 422)


class ErrorReply(BaseModel):
    @classmethod
    @abstractmethod
    def of(cls, status: HTTPStatus, error: HTTPException) -> Self: ...


def translating_router(reply: type[ErrorReply]) -> APIRouter:
    """A router whose errors, those of its guards and limits too, are sent and documented as `reply`."""

    class TranslatingRoute(LeanRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def handle_or_refuse(request: Request) -> Response:
                try:
                    return await handle(_with_plain_text_as_json(request))
                except RequestValidationError as error:
                    return _refuse(reply, as_problem(error))
                except HTTPException as error:
                    return _refuse(reply, error)

            return handle_or_refuse

    return APIRouter(
        tags=["drop-in"],
        route_class=TranslatingRoute,
        responses={"4XX": {"model": reply}, "5XX": {"model": reply}},
        # Scripts written for these services often send no Content-Type.
        strict_content_type=False,
    )


def _with_plain_text_as_json(request: Request) -> Request:
    """`fetch` and `XMLHttpRequest` call a body plain text unless they are told otherwise."""
    if not request.headers.get("content-type", "").lower().startswith("text/plain"):
        return request
    MutableHeaders(scope=request.scope)["content-type"] = "application/json"
    return Request(request.scope, request.receive)


def _refuse(reply: type[ErrorReply], error: HTTPException) -> Response:
    status = HTTPStatus(400 if error.status_code in _BAD_BODY else error.status_code)
    body = json.dumps(reply.of(status, error).model_dump(by_alias=True))
    return Response(body, status, error.headers, "application/json")
