import http.client
import json
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import httpx
import pytest

from tests.servers import ADMIN_KEY, TIMEOUT
from tests.tiny_filters import INSULT


def connect(server):
    address = urlsplit(server.url)
    return socket.create_connection((address.hostname, address.port), TIMEOUT)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_finishes_the_request_in_flight(start_server, workers):
    server = start_server(f"--workers={workers}")
    body = json.dumps({"texts": [INSULT] * 1000}).encode()
    with connect(server) as connection, connection.makefile("rb") as reply:
        connection.sendall(
            b"POST /classify/batch HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body)
        )
        assert b"100 Continue" in reply.readline()
        server.process.terminate()
        server.wait_for_log("Waiting for connections to close")
        connection.sendall(body)

        assert len(json.loads(reply.read().rpartition(b"\r\n")[2])["results"]) == 1000
    assert server.process.wait(TIMEOUT) == 0


def test_metrics_add_up_over_workers(start_server):
    server = start_server(workers=2)
    server.wait_for_log("(?s)startup complete.*startup complete")
    with httpx.Client(base_url=server.url, headers={"Connection": "close"}, timeout=TIMEOUT) as client:
        for _ in range(40):
            client.post("/classify", json={"text": INSULT}).raise_for_status()
        metrics = client.get("/metrics", headers={"Authorization": f"Bearer {ADMIN_KEY}"}).text

    assert 'grauzone_texts_total{filter="neutral"} 40.0' in metrics


def test_a_text_too_long_for_an_address_gets_problem_details(start_server):
    server = start_server()
    assert urlsplit(server.url).hostname == "127.0.0.1"
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
    connection.request("GET", "/explain?text=" + "%C3%A4" * 11_000)
    with closing(connection), connection.getresponse() as reply:
        assert (reply.status, reply.getheader("content-type")) == (400, "application/problem+json")
        assert "POST" in json.load(reply)["detail"]


def test_starting_imports_neither_shap_nor_training():
    imported = "import sys, app.server.launch; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", imported], capture_output=True, text=True, check=True
    ).stdout

    assert "app.server.application" in modules.split()
    assert {"shap", "training", "tensorflow", "sklearn", "pandas", "scipy"}.isdisjoint(modules.split())
