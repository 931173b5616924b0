from fastapi.routing import iter_route_contexts

from app.http.routes import LeanRoute
from tests.servers import ADMIN_KEY

REQUEST = {"text": "Hallo"}


def test_no_lean_route_has_a_dependency_that_it_cannot_see(client):
    lean = [
        route
        for route in iter_route_contexts(client.app.routes)
        if isinstance(route.original_route, LeanRoute)
    ]

    assert lean
    for route in lean:
        assert len(route.dependant.dependencies) == len(route.original_route.dependant.dependencies)


def test_the_short_cut_guards_and_answers_as_fastapi_does(make_client):
    client = make_client(address="203.0.113.7")
    admin = {"Authorization": f"Bearer {ADMIN_KEY}"}
    key = client.post(
        "/keys", json={"name": "forum", "role": "client", "filter": "left"}, headers=admin
    ).json()

    for credentials, status in (({}, 401), ({"Authorization": f"Bearer {key['secret']}"}, 200)):
        lean, full = (
            client.post("/classify", json=REQUEST, headers={"Content-Type": media_type, **credentials})
            for media_type in ("application/json", "application/vnd.example+json")
        )
        assert (lean.status_code, lean.json()) == (status, full.json())
    assert lean.json()["filter"] == "left"
