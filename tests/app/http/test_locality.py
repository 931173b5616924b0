"""Who may score without a key, and with what."""

import shutil

import pytest
from fastapi.testclient import TestClient

from tests.servers import ADMIN_KEY
from tests.sites import HARMLESS, User


def status(app, address="127.0.0.1", host="localhost:8000", **headers):
    caller = TestClient(app, client=(address, 50000), headers={"Host": host, **headers})
    return caller.post("/classify", json={"text": HARMLESS}).status_code


def test_the_host_must_be_a_name_of_loopback(client):
    for host in ("localhost", "LOCALHOST:8000", "127.0.0.1:8000", "[::1]:8000", "[::1]"):
        assert status(client.app, host=host) == 200, host
    for host in ("example.org", "localhost.example.org", "127.0.0.1.example.org:80", "[", ""):
        assert status(client.app, host=host) == 401, host


def test_in_a_container_the_address_may_be_any_but_nothing_else(make_client):
    app = make_client(open_scoring="localhost").app

    assert status(app, "172.18.0.1") == 200
    assert status(app, "172.18.0.1", host="grauzone:8000") == status(app, "172.18.0.1", Via="1.1 a") == 401


@pytest.mark.parametrize("open_scoring", [False, True])
def test_metrics_and_a_sites_own_filters_always_need_a_key(make_client, word_filters, tmp_path, open_scoring):
    shutil.copytree(word_filters / "neutral", tmp_path / "filters" / "stammtisch")
    client = make_client(filters_dir=tmp_path / "filters", open_scoring=open_scoring)

    assert client.get("/metrics").status_code == 401
    assert "stammtisch" not in client.get("/filters").text
    for path, body in [
        ("/classify", {"text": HARMLESS}),
        ("/explain", {"text": HARMLESS}),
        ("/classify/batch", {"texts": [HARMLESS]}),
    ]:
        own, unknown = (client.post(path, json=body | {"filter": name}) for name in ("stammtisch", "other"))
        assert (own.status_code, own.text.replace("stammtisch", "other")) == (422, unknown.text)
    assert (
        User(client, ADMIN_KEY).post("/classify", text=HARMLESS, filter="stammtisch")["filter"]
        == "stammtisch"
    )
