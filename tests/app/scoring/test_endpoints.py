import json

import pytest

from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH
from tests.docs import run_page
from tests.tiny_filters import GREY, HARMLESS, INSULT


@pytest.fixture
def client(make_client, tiny_filters):
    return make_client(filters_dir=tiny_filters)


def test_classify_names_the_filter_and_version_that_scored(client):
    versions = {card["name"]: card["version"] for card in client.get("/filters").json()["filters"]}

    result = client.post("/classify", json={"text": INSULT}).json()

    assert 0.5 < result.pop("score") < 1
    assert result == {
        "filter": "neutral",
        "version": versions["neutral"],
        "offensive": True,
        "obvious": False,
        "german": True,
        "categories": {},
        "votes": {},
        "quotes_offence": False,
    }


def test_text_in_another_language_is_marked(client):
    text = "I think that you should never have said this to them."
    assert client.post("/classify", json={"text": text}).json()["german"] is False


def test_a_batch_gives_each_text_its_own_result_in_order(client):
    texts = [INSULT, HARMLESS, GREY, f"{HARMLESS} " * 800] * 20

    results = client.post("/classify/batch", json={"texts": texts, "filter": "right"}).json()["results"]

    alone = [client.post("/classify", json={"text": text, "filter": "right"}).json() for text in texts[:4]]
    assert results == alone * 20


def test_an_empty_batch_has_no_results(client):
    assert client.post("/classify/batch", json={"texts": []}).json() == {"results": []}


@pytest.mark.parametrize(
    ("text", "verdicts", "grey_zone"),
    [(HARMLESS, [False] * 3, False), (GREY, [True, True, False], True), (INSULT, [True] * 3, False)],
)
def test_the_grey_zone_is_where_verdicts_differ(client, text, verdicts, grey_zone):
    comparison = client.post("/compare", json={"text": text}).json()

    assert [result["filter"] for result in comparison["results"]] == ["neutral", "left", "right"]
    assert [result["offensive"] for result in comparison["results"]] == verdicts
    assert comparison["grey_zone"] is grey_zone


def test_filters_come_with_their_cards(client):
    cards = client.get("/filters").json()["filters"]

    assert [card["name"] for card in cards[:3]] == ["neutral", "left", "right"]
    assert cards[0]["stance"] == {"en": "Knows four words.", "de": "Kennt vier Wörter."}
    assert cards[0]["figures"] == {"words": 4}
    assert not cards[0]["has_readme"]
    assert client.get("/filters/neutral/readme").status_code == 404


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("/classify", {"text": ""}, "body.text: String should have at least 1 character"),
        ("/classify", {"text": "a" * (MAX_TEXT_LENGTH + 1)}, "at most 20000 characters"),
        ("/classify", {"text": 7}, "body.text: Input should be a valid string"),
        ("/classify", {}, "body.text: Field required"),
        ("/classify", {"text": "a", "filtr": "left"}, "body.filtr"),
        ("/classify", {"text": "a", "filter": "centre"}, "'centre'. Choose one of: neutral, left, right"),
        ("/classify/batch", {"texts": [], "filter": "centre"}, "no filter 'centre'"),
        ("/classify/batch", {"texts": ["a", "", "b"]}, "body.texts.1"),
        ("/classify/batch", {"texts": ["a"] * (MAX_BATCH_SIZE + 1)}, "at most 1000 items"),
        ("/explain", {"text": "a", "filter": "centre"}, "no filter 'centre'"),
        ("/compare", {"text": ""}, "body.text"),
    ],
)
def test_a_refusal_names_its_cause(client, route, body, cause):
    response = client.post(route, json=body)

    assert response.status_code == 422
    assert response.headers["content-type"] == "application/problem+json"
    assert cause in response.json()["detail"]


def test_the_length_limit_counts_characters_not_bytes(client):
    assert client.post("/classify", json={"text": "😀" * MAX_TEXT_LENGTH}).status_code == 200


def test_a_nul_or_half_an_emoji_is_replaced_and_moves_no_offset(client):
    body = json.dumps({"text": "\0 \ud83d du Idiot"})

    response = client.post("/explain", content=body, headers={"Content-Type": "application/json"})

    last = response.json()["tokens"][-1]
    assert (last["text"], last["start"], last["end"]) == ("Idiot", 7, 12)


def test_the_manuals_commands_work(start_server, tmp_path):
    address = start_server().url.removeprefix("http://")

    output = run_page("docs/api.md", tmp_path, replace={"localhost:8000": address})

    assert all(f'"{field}":' in output for field in ("offensive", "results", "base_value"))
