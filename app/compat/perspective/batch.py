"""Answering a batch. Each call goes through the whole application, so it meets every guard and limit."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from http import HTTPStatus
from urllib.parse import unquote
from uuid import uuid4

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Message, Scope

from app.compat.perspective.discovery import METHOD_PATHS
from app.compat.perspective.multipart import Call, read_calls, write_end, write_reply
from app.errors import BadRequest

# Enough to share a call to the filter, and few enough to leave the event loop to other requests.
_CALLS_AT_ONCE = 16
_CONNECTION = ("type", "asgi", "http_version", "scheme", "method", "client", "server")


async def answer_batch(request: Request) -> Response:
    try:
        body = await request.body()
    except ClientDisconnect:
        raise BadRequest("The body broke off.") from None
    calls = read_calls(request.headers.get("content-type", ""), body)
    # Before the first call is made, since a batch with a stray path is refused whole.
    scoped = [(call, _scope(request.scope, call)) for call in calls]
    boundary = f"batch_{uuid4().hex}"
    return StreamingResponse(
        _replies(request, boundary, scoped),
        media_type=f"multipart/mixed; boundary={boundary}",
    )


def _scope(outer: Scope, call: Call) -> Scope:
    # Behind a proxy the path has a prefix.
    path = next((path for path in METHOD_PATHS.values() if unquote(call.path).endswith(f"/{path}")), None)
    if path is None:
        raise BadRequest(f"A batch may hold only calls to {' and '.join(METHOD_PATHS.values())}.")
    # A call keeps the batch's address and headers, or one from afar would pass for a local one.
    inherited = [(name, value) for name, value in outer["headers"] if not name.startswith(b"content-")]
    return {name: outer.get(name) for name in _CONNECTION} | {
        "path": f"/{path}",
        # Of two values for `key`, the later counts.
        "query_string": outer["query_string"] + b"&" + call.query,
        "headers": call.key_headers + inherited,
    }


async def _replies(
    request: Request, boundary: str, calls: Sequence[tuple[Call, Scope]]
) -> AsyncIterator[bytes]:
    for first in range(0, len(calls), _CALLS_AT_ONCE):
        group = calls[first : first + _CALLS_AT_ONCE]
        yield b"".join(await asyncio.gather(*(_reply(request, boundary, *call) for call in group)))
    yield write_end(boundary)


async def _reply(request: Request, boundary: str, call: Call, scope: Scope) -> bytes:
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": call.body}

    async def send(message: Message) -> None:
        sent.append(message)

    await request.app(scope, receive, send)
    start, content = sent
    # On a 401 in a batch, Google's client sets out to refresh OAuth credentials, and crashes without any.
    status = HTTPStatus(403 if start["status"] == 401 else start["status"])
    return write_reply(boundary, call, status, start["headers"], content["body"])
