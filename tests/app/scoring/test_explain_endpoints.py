from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.tiny_filters import INSULT

# One sentence, so that no filter can find its score in a short part.
LONG_ENOUGH_TO_SAMPLE = (
    "du bist ein dummer Trottel und hast von Bussen und Bahnen in dieser Stadt keine Ahnung"
)


def test_get_and_post_explain_the_score_that_classify_gives(client):
    request = {"text": f"😡 {INSULT}", "filter": "right"}

    explanation = client.post("/explain", json=request).json()

    assert client.get("/explain", params=request).json() == explanation
    assert explanation["filter"] == "right"
    assert explanation["score"] == pytest.approx(
        client.post("/classify", json=request).json()["score"], abs=1e-6
    )
    assert [token["start"] for token in explanation["tokens"][:2]] == [0, 2]


def test_concurrent_calls_get_the_same_explanation(client):
    def explain(_):
        return client.post("/explain", json={"text": LONG_ENOUGH_TO_SAMPLE}).json()

    with ThreadPoolExecutor(6) as threads:
        first, *others = threads.map(explain, range(6))

    assert not first["exact"]
    assert others == [first] * 5
