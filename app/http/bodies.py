"""Refusing a body while it arrives, before it is held in memory.

Refusals are raised from `receive`, inside the route, so a route with its own error format can catch them.
"""

import asyncio
import re
import time
from contextlib import ExitStack
from functools import partial

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import RequestTimeout, TooLarge
from app.http.capacity import Capacity
from app.http.json_shape import JsonShape
from app.limits import MAX_BODY_BYTES

# Any single text fits in this. Such a body has less time to arrive, and large ones never take its place.
_SMALL_BODY_BYTES = 256 * 2**10
_LARGE_BODIES_BYTES = 3 * MAX_BODY_BYTES
_STALL_SECONDS = 20
# The drop-in routes read plain text as JSON too.
_MAY_BE_JSON = re.compile(rb"json|^text/plain", re.IGNORECASE)


def stall_seconds(upload_seconds: float) -> float:
    """The time for a request's head, for a small body, and for a pause in a large one."""
    return min(upload_seconds, _STALL_SECONDS)


class BodyLimits:
    def __init__(self, app: ASGIApp, upload_seconds: float) -> None:
        self._app = app
        self._upload_seconds = upload_seconds
        self._large_bodies = Capacity("large requests", _LARGE_BODIES_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = dict(reversed(scope["headers"]))  # Of a repeated header, routes read the first.
        declared = int(headers.get(b"content-length", 0))
        if _MAY_BE_JSON.search(headers.get(b"content-type", b"json")):
            receive = partial(_receive_json, receive, JsonShape())
        small = declared <= _SMALL_BODY_BYTES and b"transfer-encoding" not in headers
        seconds = stall_seconds(self._upload_seconds) if small else self._upload_seconds
        with ExitStack() as held:
            upload = _Upload(receive, declared, seconds, self._large_bodies, held)
            await self._app(scope, upload.receive, send)


async def _receive_json(receive: Receive, shape: JsonShape) -> Message:
    message = await receive()
    shape.feed(message.get("body", b""))
    return message


class _Upload:
    def __init__(
        self, receive: Receive, declared: int, seconds: float, large_bodies: Capacity, held: ExitStack
    ) -> None:
        self._receive = receive
        self._declared = declared
        self._deadline: float | None = time.monotonic() + seconds
        self._large_bodies = large_bodies
        self._held = held
        self._received = 0

    async def receive(self) -> Message:
        _check_size(self._declared)
        try:
            async with asyncio.timeout(self._seconds_left()):
                message = await self._receive()
        except TimeoutError:
            raise RequestTimeout("The body arrived too slowly.", headers={"Connection": "close"}) from None
        if not message.get("more_body"):
            self._deadline = None  # A streamed reply goes on listening, for a disconnect.
        size = len(message.get("body", b""))
        self._received += size
        _check_size(self._received)
        if self._received > _SMALL_BODY_BYTES:
            self._held.enter_context(self._large_bodies.holding(size))
        return message

    def _seconds_left(self) -> float | None:
        return None if self._deadline is None else min(self._deadline - time.monotonic(), _STALL_SECONDS)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise TooLarge(f"The body is larger than {MAX_BODY_BYTES // 2**20} MiB. Send smaller batches.")
