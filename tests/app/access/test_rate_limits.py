import pytest

from app.access.rate_limits import RateLimits
from app.errors import TooManyRequests
from tests.servers import ADMIN_KEY


def admitted(limits, name, attempts):
    for count in range(attempts):
        try:
            limits.admit(name)
        except TooManyRequests:
            return count
    return attempts


def test_a_key_spends_its_minute_at_once_and_regains_it_evenly():
    now = 1e6
    limits = RateLimits({"forum": 7}, lambda: now)

    assert admitted(limits, "forum", 100) == 7
    with pytest.raises(TooManyRequests) as refusal:
        limits.admit("forum")
    assert refusal.value.headers == {"Retry-After": "9"}
    now += 9
    assert admitted(limits, "forum", 100) == 1
    now += 3600
    assert admitted(limits, "forum", 100) == 7


def test_the_star_gives_each_other_key_a_limit_of_its_own():
    limits = RateLimits({"forum": 5, "*": 2}, lambda: 0)

    assert [admitted(limits, name, 100) for name in ("forum", "anna", "ben")] == [5, 2, 2]
    assert admitted(RateLimits({"forum": 5}), "anna", 100) == 100


def test_a_limit_spans_scoring_and_the_queue_but_not_health_checks(make_client):
    client = make_client(rate_limits="forum=600, *=2")
    client.headers["Authorization"] = f"Bearer {ADMIN_KEY}"

    assert client.post("/classify", json={"text": "Hallo"}).status_code == 200
    assert client.get("/queue").status_code == 200
    refused = client.post("/classify", json={"text": "Hallo"})

    assert refused.status_code == 429
    assert 1 <= int(refused.headers["Retry-After"]) <= 30
    assert client.get("/healthz").status_code == 200
