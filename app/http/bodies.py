"""Refusing a body while it arrives, before it is held in memory."""

import asyncio
from contextlib import ExitStack

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.backlog import Backlog
from app.errors import RequestTimeout, TooLarge
from app.http.json_shape import JsonShape
from app.limits import MAX_BODY_BYTES

# Any single text fits in this, so large uploads never take its place.
_SMALL_BODY_BYTES = 256 * 2**10
_LARGE_BODIES_BYTES = 3 * MAX_BODY_BYTES


class BodyLimits:
    def __init__(self, app: ASGIApp, upload_seconds: float) -> None:
        self._app = app
        self._upload_seconds = upload_seconds
        self._large_bodies = Backlog("large requests", _LARGE_BODIES_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        with ExitStack() as held:
            upload = _Upload(Headers(scope=scope), receive, self._upload_seconds, self._large_bodies, held)
            await self._app(scope, upload.receive, send)


class _Upload:
    """Raises from `receive`, inside the route, so that a route with its own error format can catch it."""

    def __init__(
        self, headers: Headers, receive: Receive, seconds: float, large_bodies: Backlog, held: ExitStack
    ) -> None:
        self._receive = receive
        self._deadline = asyncio.get_running_loop().time() + seconds
        self._large_bodies = large_bodies
        self._held = held
        self._declared = int(headers.get("content-length", 0))
        self._shape = JsonShape() if "json" in headers.get("content-type", "json").lower() else None
        self._received = 0
        self._complete = False

    async def receive(self) -> Message:
        # Streaming replies go on listening, for a disconnect.
        if self._complete:
            return await self._receive()
        _check_size(self._declared)
        try:
            async with asyncio.timeout_at(self._deadline):
                message = await self._receive()
        except TimeoutError:
            raise RequestTimeout("The body arrived too slowly.", headers={"Connection": "close"}) from None
        chunk = message.get("body", b"")
        self._complete = not message.get("more_body", False)
        self._received += len(chunk)
        _check_size(self._received)
        if self._received > _SMALL_BODY_BYTES:
            self._held.enter_context(self._large_bodies.holding(len(chunk)))
        if self._shape:
            self._shape.feed(chunk)
        return message


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise TooLarge(f"The body is larger than {MAX_BODY_BYTES // 2**20} MiB. Send smaller batches.")
