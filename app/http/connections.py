"""What one connection may cost before its request reaches the application."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from app.errors import BadRequest
from app.http.problems import problem_response
from app.limits import MAX_HEAD_BYTES


class BoundedProtocol(HttpToolsProtocol):
    """uvicorn alone would keep an endless header in memory, and wait for ever for the rest of one.

    The deadline here runs while no route is at work. `BodyLimits` has the one for a body that a route reads.
    """

    def __init__(self, stall_seconds: float, **options: Any) -> None:
        super().__init__(**options)
        self._stall_seconds = stall_seconds
        self._deadline: asyncio.TimerHandle | None = None
        self._head_bytes = 0
        self._request_unfinished = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("Too long.")
        self._start_deadline()

    def send_400_response(self, msg: str) -> None:
        """As problem details like every other error, where uvicorn would send plain text."""
        limit = f"Send valid HTTP, with at most {MAX_HEAD_BYTES:,} bytes of address and headers"
        reply = problem_response(BadRequest(f"{msg} {limit}; a long text goes into the body of a POST."))
        headers = [*self.server_state.default_headers, *reply.raw_headers, (b"connection", b"close")]
        self.transport.writelines(
            [STATUS_LINE[400], *(b"%s: %s\r\n" % pair for pair in headers), b"\r\n", reply.body]
        )
        self.transport.close()

    def on_message_begin(self) -> None:
        self._request_unfinished = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        # The data that ends a head may hold a body too, so the head is measured by its parts.
        lines = (len(name) + len(value) + len(b": \r\n") for name, value in self.headers)
        if len(self.url) + sum(lines) > MAX_HEAD_BYTES:
            raise ValueError("The head is too long.")  # The parser stops, and uvicorn sends the 400.
        self._head_bytes = 0
        self._end_deadline()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._request_unfinished = False
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._request_unfinished:
            self._start_deadline()

    def _start_deadline(self) -> None:
        if self._deadline is None and (self.cycle is None or self.cycle.response_complete):
            self._deadline = self.loop.call_later(self._stall_seconds, self.transport.close)

    def _end_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
