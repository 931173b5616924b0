"""A platform's end of the webhook."""

import json
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(ConnectionError, ssl.SSLError):
            super().handle()

    def do_POST(self):
        receiver = self.server
        size = int(self.headers["content-length"])
        if len(body := self.rfile.read(size)) < size:
            return
        Webhook(receiver.secret).verify(body, dict(self.headers))
        status = receiver.status
        receiver.events.append(
            json.loads(body) | {"header_id": self.headers["webhook-id"], "path": self.path}
        )
        if receiver.hangs_on(json.loads(body)["data"]["id"]):
            receiver.answering.wait()
        self.send_response(status)
        if receiver.retry_after:
            self.send_header("Retry-After", receiver.retry_after)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Keeps each event whose signature holds, and answers with `status` while `answering` is set."""

    request_queue_size = 128

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if certificate:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(*certificate)
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}/hook"
        self.events = []
        self.status = 204
        self.retry_after = None
        self.hangs_on = lambda _: True
        self.answering = threading.Event()
        self.answering.set()

    def received(self):
        return [
            (event["data"]["id"], event["data"]["status"], event["data"]["revision"]) for event in self.events
        ]


@contextmanager
def receiving_webhooks(admin, certificate=None):
    with Receiver(certificate) as receiver:
        threading.Thread(target=receiver.serve_forever, args=[0.02]).start()
        try:
            receiver.secret = admin.call("PUT", "/queue/webhook", {"url": receiver.url})["secret"]
            yield receiver
        finally:
            receiver.answering.set()
            receiver.shutdown()
