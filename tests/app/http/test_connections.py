import socket
import sys
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import httpx
import pytest

from app.limits import MAX_HEAD_BYTES
from tests.servers import TIMEOUT, running_server

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
JSON_HEAD = b" HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9999\r\n\r\n"
STALLS = {
    "nothing": b"",
    "an empty line": b"\r\n",
    "half a head": HEALTH,
    "half a second head": HEALTH + b"\r\n" + HEALTH,
    "half a body": b"POST /classify" + JSON_HEAD + b"{",
    "half a body that is not read": b"POST /nowhere" + JSON_HEAD + b"{",
}
# Far less than a connection between requests is kept.
PATIENCE = 60


@pytest.fixture(scope="module")
def server(tmp_path_factory, word_filters):
    folder = tmp_path_factory.mktemp("server")
    with running_server(folder, filters_dir=word_filters, upload_seconds=1) as server:
        yield server


def connect(server, data=b""):
    address = urlsplit(server.url)
    connection = socket.create_connection((address.hostname, address.port), PATIENCE)
    connection.sendall(data)
    return connection


def read_until_closed(connection):
    with connection.makefile("rb") as reply, suppress(ConnectionResetError):
        return reply.read()


def test_a_stalled_request_is_closed_and_a_connection_between_requests_is_kept(server):
    with ExitStack() as stack:
        idle = stack.enter_context(connect(server, HEALTH + b"\r\n"))
        stalled = {name: stack.enter_context(connect(server, data)) for name, data in STALLS.items()}
        replies = {name: read_until_closed(connection) for name, connection in stalled.items()}
        idle.sendall(HEALTH + b"Connection: close\r\n\r\n")

        assert replies["half a body"].startswith(b"HTTP/1.1 408")
        assert read_until_closed(idle).count(b"200 OK") == 2


@pytest.mark.parametrize("stall", ["half a head", "half a body", "half a body that is not read"])
def test_a_trickle_does_not_put_off_the_deadline(server, stall):
    def trickle(connection):
        for _ in range(10 * PATIENCE):
            connection.sendall(b"a")
            with suppress(TimeoutError):
                connection.recv(1000)

    with connect(server, STALLS[stall]) as connection:
        connection.settimeout(0.1)
        with pytest.raises(ConnectionError):
            trickle(connection)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_server_that_has_run_out_of_files_recovers(server):
    import resource

    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (100, limits[1]))
    with ExitStack() as stack:
        stack.callback(resource.prlimit, server.process.pid, resource.RLIMIT_NOFILE, limits)
        for connection in [stack.enter_context(connect(server)) for _ in range(150)]:
            read_until_closed(connection)

        assert httpx.get(f"{server.url}/healthz", timeout=TIMEOUT).is_success


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        (b"Cookie: ".ljust(MAX_HEAD_BYTES - 200, b"a") + b"\r\n\r\n", b"200"),
        (b"Cookie: ".ljust(MAX_HEAD_BYTES + 100, b"a") + b"\r\n\r\n", b"400"),
        (b"Cookie: ".ljust(MAX_HEAD_BYTES, b"a"), b"400"),
        (b"A: b\r\n" * 11_000 + b"\r\n", b"400"),
    ],
    ids=["within", "beyond", "endless", "many"],
)
def test_the_limit_on_a_head_holds_however_it_arrives(server, rest, status):
    with connect(server, HEALTH + rest) as connection:
        assert connection.recv(1000).split()[1] == status
