"""Google's batch format: HTTP requests, and then their replies, as the parts of a multipart/mixed body."""

import re
from collections.abc import Iterable
from http import HTTPStatus
from typing import NamedTuple

from app.errors import BadRequest, TooLarge
from app.limits import MAX_BATCH_SIZE

# Not the `email` package: a batch is read before any key is, so the work must be bounded and never fail.
_BOUNDARY = re.compile(r""";\s*+boundary="?([^";]{1,70}+)""", re.IGNORECASE)
_PART = re.compile(
    rb"""[ \t]*+\r?\n
    (?P<envelope> (?:[^\r\n]++\r?\n){0,32}+ ) \r?\n
    POST[ ](?P<path> [^\s?]{1,2048}+ ) (?:\?(?P<query> \S{0,2048}+ ))? (?:[ ]HTTP/1\.[01])? \r?\n
    (?P<headers> (?:[^\r\n]++\r?\n){0,32}+ ) \r?\n
    """,
    re.VERBOSE,
)
_CONTENT_ID = re.compile(
    rb"^content-id:\s*+<?((?:[ -;=?-~]|\r?\n[ \t]){1,2048}+)", re.IGNORECASE | re.MULTILINE
)
_KEY_HEADER = re.compile(rb"^(authorization|x-goog-api-key):[ \t]*+([ -~]++)", re.IGNORECASE | re.MULTILINE)


class Call(NamedTuple):
    content_id: bytes
    path: str
    query: bytes
    key_headers: list[tuple[bytes, bytes]]
    body: bytes


def read_calls(content_type: str, body: bytes) -> list[Call]:
    if not (boundary := _BOUNDARY.search(content_type)):
        raise BadRequest("Send a batch with the header 'Content-Type: multipart/mixed; boundary=...'.")
    parts = (b"\n" + body).split(f"\n--{boundary[1]}".encode(), MAX_BATCH_SIZE + 2)[1:]
    if len(parts) > MAX_BATCH_SIZE + 1:
        raise TooLarge(f"A batch may hold at most {MAX_BATCH_SIZE:,} calls.")
    if len(parts) < 2 or not parts.pop().startswith(b"--"):
        raise BadRequest("A batch needs at least one part, and the closing boundary.")
    return [_read_call(number, part) for number, part in enumerate(parts, 1)]


def _read_call(number: int, part: bytes) -> Call:
    if not (head := _PART.match(part)):
        raise BadRequest(f"Part {number} of the batch is no POST request with headers and a body.")
    content_id = _CONTENT_ID.search(head["envelope"])
    return Call(
        # A long id comes folded over several lines.
        content_id=content_id[1].translate(None, b"\r\n") if content_id else b"%d" % number,
        path=head["path"].decode("latin-1"),
        query=head["query"] or b"",
        key_headers=[(name.lower(), value) for name, value in _KEY_HEADER.findall(head["headers"])],
        body=part[head.end() :],
    )


def write_reply(
    boundary: str, call: Call, status: HTTPStatus, headers: Iterable[tuple[bytes, bytes]], body: bytes
) -> bytes:
    lines = [
        f"--{boundary}".encode(),
        b"Content-Type: application/http",
        b"Content-ID: <response-%b>" % call.content_id,
        b"",
        f"HTTP/1.1 {status.value} {status.phrase}".encode(),
        *(b"%b: %b" % header for header in headers),
        b"",
        body,
        b"",
    ]
    return b"\r\n".join(lines)


def write_end(boundary: str) -> bytes:
    return f"--{boundary}--\r\n".encode()
