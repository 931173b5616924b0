from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from app.errors import BadRequest
from app.http.problems import problem_response
from app.limits import MAX_HEAD_BYTES


class BoundedHeadProtocol(HttpToolsProtocol):
    """httptools alone would keep an endless header or address in memory."""

    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("Too long.")

    def send_400_response(self, msg: str) -> None:
        """As problem details like every other error, where uvicorn would send plain text."""
        limit = f"Send valid HTTP, with at most {MAX_HEAD_BYTES:,} bytes of address and headers"
        reply = problem_response(BadRequest(f"{msg} {limit}; a long text goes into the body of a POST."))
        headers = [*self.server_state.default_headers, *reply.raw_headers, (b"connection", b"close")]
        self.transport.writelines(
            [STATUS_LINE[400], *(b"%s: %s\r\n" % pair for pair in headers), b"\r\n", reply.body]
        )
        self.transport.close()

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)
