from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.limits import MAX_HEAD_BYTES


class BoundedHeadProtocol(HttpToolsProtocol):
    """httptools alone would keep an endless header or address in memory."""

    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The address and headers are longer than {MAX_HEAD_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)
