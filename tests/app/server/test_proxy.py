"""Behind a real nginx."""

import ssl
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.certificates import make_certificate
from tests.docs import code_blocks
from tests.nginx import free_port, running_nginx
from tests.servers import ADMIN_KEY, TIMEOUT, running_server
from tests.sites import HARMLESS, User

ANALYZE = {"comment": {"text": HARMLESS}, "requestedAttributes": {"TOXICITY": {}}}


@pytest.fixture(scope="module")
def server(tmp_path_factory, word_filters):
    with running_server(tmp_path_factory.mktemp("server"), filters_dir=word_filters) as server:
        yield server


@contextmanager
def documented_proxy(folder, upstream, added=""):
    certificate, _ = make_certificate(folder)
    port = free_port()
    [block] = code_blocks("docs/operating.md", "nginx")
    for shown, actual in {
        "listen 443 ssl;": f"listen 127.0.0.1:{port} ssl; {added}",
        "/etc/ssl/grauzone": str(folder),
        "http://127.0.0.1:8000": upstream,
    }.items():
        assert shown in block
        block = block.replace(shown, actual)
    trust = ssl.create_default_context(cafile=certificate)
    with (
        running_nginx(folder, block, port),
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trust, timeout=TIMEOUT) as client,
    ):
        yield client


def assert_needs_a_key(client):
    assert client.get("/metrics").status_code == 401
    assert client.post("/classify", json={"text": HARMLESS}).status_code == 401
    assert client.post("/v1alpha1/comments:analyze", json=ANALYZE).status_code == 401
    assert User(client, ADMIN_KEY).post("/classify", text=HARMLESS)["filter"] == "neutral"


@pytest.mark.parametrize(
    "added",
    ["", "proxy_http_version 1.1; proxy_set_header Host $host;"],
    ids=["nothing but proxy_pass", "the caller's host"],
)
def test_a_proxy_that_does_not_announce_itself_lets_no_stranger_in(server, tmp_path, added):
    port = free_port()
    block = f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; {added} }} }}"
    options = {"headers": {"Host": "grauzone.example.org"}, "timeout": TIMEOUT}

    with (
        running_nginx(tmp_path, block, port),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", **options) as client,
    ):
        assert_needs_a_key(client)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second address without setting one up")
def test_the_documented_proxy_guards_and_names_https_also_from_another_address(server, tmp_path):
    # To a server in a container, the proxy's address is not 127.0.0.1 either.
    with documented_proxy(tmp_path, server.url, "proxy_bind 127.0.0.2;") as client:
        assert_needs_a_key(client)
        assert (
            client.get("/$discovery/rest").json()["rootUrl"] == f"https://127.0.0.1:{client.base_url.port}/"
        )


def test_the_documented_proxy_logs_no_key_while_grauzone_is_down(tmp_path):
    with documented_proxy(tmp_path, f"http://127.0.0.1:{free_port()}") as client:
        assert client.post("/v1alpha1/comments:analyze?key=gz_secret", json=ANALYZE).status_code == 502

    logs = [path.read_text() for path in tmp_path.glob("*.log")]
    assert logs
    assert "gz_secret" not in "".join(logs)
