from fastapi.routing import iter_route_contexts
from prometheus_client.parser import text_string_to_metric_families

from tests.servers import ADMIN_KEY
from tests.tiny_filters import HARMLESS, INSULT


def test_health_and_readiness_need_no_key(make_client):
    client = make_client(address="203.0.113.7")

    assert client.get("/healthz").json() == {"status": "ok"}
    assert client.get("/readyz").json() == {"status": "ok", "database": "ok"}
    assert client.get("/metrics").status_code == 401


def test_metrics_count_texts_and_requests_by_the_routes_pattern(make_client, tiny_filters):
    client = make_client(filters_dir=tiny_filters)
    client.post("/classify/batch", json={"texts": [INSULT, HARMLESS, HARMLESS], "filter": "left"})
    client.get("/queue/comments/geheim", headers={"Authorization": f"Bearer {ADMIN_KEY}"})
    client.request("GEHEIM", "/geheim?geheim")

    text = client.get("/metrics", headers={"Authorization": f"Bearer {ADMIN_KEY}"}).text

    samples = {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["grauzone_texts_total", "left"] == 3
    assert samples["grauzone_offensive_texts_total", "left"] == 1
    assert samples["grauzone_request_seconds_count", "POST", "/classify/batch", "200"] == 1
    assert samples["grauzone_request_seconds_count", "GET", "/queue/comments/{id:any}", "404"] == 1
    assert samples["grauzone_request_seconds_count", "other", "other", "404"] == 1
    assert "geheim" not in text.lower()


def test_every_route_knows_its_whole_pattern(client):
    contexts = list(iter_route_contexts(client.app.routes))

    assert [context.original_route.path for context in contexts] == [context.path for context in contexts]
