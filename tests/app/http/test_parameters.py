import re

from tests.servers import ADMIN_KEY
from tests.sites import HARMLESS, User


def test_every_route_of_ours_refuses_an_unknown_parameter(client):
    admin = User(client, ADMIN_KEY)
    ours = [
        (method, re.sub(r"{\w+}", "1", path))
        for path, operations in client.app.openapi()["paths"].items()
        for method, operation in operations.items()
        if "drop-in" not in operation["tags"]
    ]

    assert len(ours) > 30
    for method, path in ours:
        # A valid body, for the routes that take a short cut with one.
        refusal = admin.call(method, path, {"text": HARMLESS}, expect=422, unheard_of="1")
        assert refusal["errors"][0]["location"] == "query.unheard_of", path


def test_the_refusal_names_what_the_route_takes(client):
    assert "days" in User(client, ADMIN_KEY).get("/queue/statistics", 422, since="2026-01-01")["detail"]


def test_other_services_routes_and_the_console_ignore_what_their_clients_add(client):
    assert client.post("/v1/moderations?api-version=1", json={"input": HARMLESS}).is_success
    assert client.get("/?utm_source=intranet").is_success
