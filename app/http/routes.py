"""A short cut for the busiest routes, where FastAPI's solving of parameters costs as much as scoring."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from app.errors import BadRequest


class LeanRoute(APIRoute):
    """Calls an endpoint directly when its JSON body is valid, and leaves all else to FastAPI.

    That takes an async endpoint which returns a `Response` and whose parameters are `body` and async
    dependencies on the request alone. Dependencies belong on the endpoint or its own router, never in
    `include_router`, where this class cannot see them.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle_in_full = super().get_route_handler()
        if self.body_field is None or any(each.query_params for each in self.dependant.dependencies):
            return handle_in_full
        model: type[BaseModel] = self.endpoint.__annotations__["body"]
        dependencies: list[tuple[str | None, Callable[[Request], Awaitable[object]]]] = [
            (dependency.name, dependency.call)
            for dependency in self.dependant.dependencies
            if dependency.call
        ]

        async def handle(request: Request) -> Response:
            if request.headers.get("content-type", "").partition(";")[0] != "application/json":
                return await handle_in_full(request)
            try:
                arguments: dict[str, object] = {"body": model.model_validate_json(await request.body())}
            except ValidationError:
                return await handle_in_full(request)
            except ClientDisconnect:
                raise BadRequest("The body is incomplete.") from None
            for name, depend in dependencies:
                value = await depend(request)
                if name:
                    arguments[name] = value
            response: Response = await self.endpoint(**arguments)
            return response

        return handle
