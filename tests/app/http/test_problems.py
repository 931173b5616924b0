import pytest

JSON = "application/json"


@pytest.mark.parametrize(
    ("method", "route", "body", "content_type", "status", "cause"),
    [
        (
            "POST",
            "/classify",
            b'{"text": "a"',
            JSON,
            400,
            "not valid JSON: Expecting ',' delimiter (character 12)",
        ),
        ("POST", "/classify", '{"text": "ä"}'.encode("latin-1"), JSON, 400, "UTF-8"),
        ("POST", "/classify", b'{"text": ' + b"1" * 5000 + b"}", JSON, 400, "parsing the body"),
        ("POST", "/classify", b'{"text": NaN}', JSON, 422, "valid string"),
        ("POST", "/classify", b'{"text": "a", "\\ud83d": 1}', JSON, 422, "body"),
        ("POST", "/classify", b'{"text": "a", "filter": "\\ud83d"}', JSON, 422, "no filter"),
        ("POST", "/classify", b"", JSON, 422, "body: Field required"),
        ("POST", "/classify", b'{"text": "a"}', "application/x-www-form-urlencoded", 415, JSON),
        ("GET", "/explain", b"", JSON, 422, "query.text: Field required"),
        ("GET", "/classify", b"", JSON, 405, "takes POST"),
        ("POST", "/queue/webhook", b"", JSON, 405, "takes DELETE, GET, PUT."),
        ("POST", "/", b"", JSON, 405, "takes GET"),
        ("POST", "/console/main.js", b"", JSON, 405, "takes GET"),
        ("GET", "/klassifiziere", b"", JSON, 404, "/docs"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_error_is_a_problem_with_its_cause(client, method, route, body, content_type, status, cause):
    response = client.request(method, route, content=body, headers={"Content-Type": content_type})

    assert response.headers["content-type"] == "application/problem+json"
    assert response.status_code == response.json()["status"] == status
    assert cause in response.json()["detail"]


def test_each_bad_item_is_listed_and_no_value_is_repeated(client):
    response = client.post("/classify/batch", json={"texts": ["gut", "", "geheim" * 4000, 1, None]})

    problem = response.json()
    assert [error["location"] for error in problem["errors"]] == [f"body.texts.{n}" for n in (1, 2, 3, 4)]
    assert (problem["errors"][1]["type"], problem["errors"][1]["limit"]) == ("string_too_long", 20_000)
    assert problem["detail"].endswith("and 1 more.")
    assert "geheim" not in response.text
