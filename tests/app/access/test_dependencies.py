import re

from fastapi.testclient import TestClient

from app.access.dependencies import QueryCaller
from tests.servers import ADMIN_KEY
from tests.sites import HARMLESS, Site

LEVELS = ["anyone", "scoring", "client", "moderator", "admin"]


def declared_access(client):
    for path, operations in client.app.openapi()["paths"].items():
        for method, operation in operations.items():
            assert operation.get("security"), f"{method} {path} does not declare who may call it"
            levels = [
                level for needs in operation["security"] for levels in needs.values() for level in levels
            ]
            yield (
                method.upper(),
                re.sub(r"{\w+}", "999", path),
                max(levels, key=LEVELS.index, default="anyone"),
            )


def test_every_route_declares_its_access_and_enforces_it(make_client, word_filters):
    site = Site(make_client("192.0.2.1", filters_dir=word_filters))
    secrets = {
        "anyone": "",
        "client": site.platform.secret,
        "moderator": site.anna.secret,
        "admin": ADMIN_KEY,
    }

    for method, path, needed in declared_access(site.http):
        for level, secret in secrets.items():
            reply = site.http.request(method, path, headers={"Authorization": f"Bearer {secret}"}, json={})
            refusal = None if LEVELS.index(level) >= LEVELS.index(needed) else 403 if secret else 401
            assert (reply.status_code if reply.status_code in (401, 403) else None) == refusal, (path, level)


def test_a_client_only_passes_on_what_happens_on_its_platform_and_reads_back(client):
    queue = {
        (method, path): level for method, path, level in declared_access(client) if path.startswith("/queue")
    }

    assert set(queue.values()) == {"client", "moderator", "admin"}
    assert {route for route, level in queue.items() if level == "client"} == {
        ("POST", "/queue/comments"),
        ("POST", "/queue/comments/batch"),
        ("POST", "/queue/comments/999/reports"),
        ("POST", "/queue/comments/999/appeals"),
        ("POST", "/queue/comments/999/notices"),
        ("POST", "/queue/comments/999/sync"),
        ("GET", "/queue/comments/999"),
        ("GET", "/queue/statement"),
        ("GET", "/queue/feed"),
    }
    assert {level for (_, path), level in queue.items() if "webhook" in path} == {"admin"}


def test_scoring_without_a_key_is_for_direct_callers_on_loopback(client, make_client):
    def status(address, app=client.app, **headers):
        caller = TestClient(app, "http://localhost", client=(address, 50000), headers=headers)
        return caller.post("/classify", json={"text": HARMLESS}).status_code

    assert [status(address) for address in ("127.0.0.1", "::1", "::ffff:127.0.0.1")] == [200] * 3
    assert status("192.0.2.1") == status("::ffff:192.0.2.1") == 401
    for header in ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via"):
        assert status("127.0.0.1", **{header: "127.0.0.1"}) == 401
    assert status("127.0.0.1", Authorization="Bearer wrong") == 401
    assert client.get("/queue").status_code == 401
    opened = make_client("192.0.2.1", open_scoring=True)
    assert opened.post("/classify", json={"text": HARMLESS}).status_code == 200
    assert opened.get("/queue").status_code == 401


def test_a_key_in_the_address_counts_only_where_a_route_asks_for_it(make_client):
    client = make_client("192.0.2.1")

    @client.app.get("/perspective")
    def perspective(key: QueryCaller):
        return key.role

    assert client.get("/perspective", params={"key": ADMIN_KEY}).json() == "admin"
    assert client.get("/keys/me", params={"key": ADMIN_KEY}).status_code == 422
