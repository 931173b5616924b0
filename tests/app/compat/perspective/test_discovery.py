"""Google's own client against a running server."""

import pytest
from googleapiclient.discovery import build
from googleapiclient.errors import HttpError

from tests.servers import ADMIN_KEY, TIMEOUT
from tests.sites import GREY, HARMLESS, INSULT


@pytest.fixture
def connect(running, monkeypatch):
    monkeypatch.setattr("googleapiclient.http.DEFAULT_HTTP_TIMEOUT_SEC", TIMEOUT)
    url = f"{running.server.url}/$discovery/rest?version=v1alpha1"
    return lambda key: build("commentanalyzer", "v1alpha1", developerKey=key, discoveryServiceUrl=url)


def analyze(client, text):
    return client.comments().analyze(
        body={"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}}
    )


def suggest(client, text):
    scores = {"TOXICITY": {"summaryScore": {"value": 1}}}
    return client.comments().suggestscore(body={"comment": {"text": text}, "attributeScores": scores})


def toxicity(reply):
    return reply["attributeScores"]["TOXICITY"]["summaryScore"]["value"]


def run_batch(client, calls):
    """Each call's reply, or its error, by its id."""
    outcomes = {}
    batch = client.new_batch_http_request(lambda id, reply, error: outcomes.update({id: error or reply}))
    for id, call in calls.items():
        batch.add(call, request_id=id)
    batch.execute()
    return outcomes


def test_the_client_builds_both_methods(running, connect):
    client = connect(running.keys["right"])

    assert toxicity(analyze(client, GREY).execute()) == 2 / 16
    assert suggest(client, INSULT).execute()["detectedLanguages"] == ["de"]
    assert "spanAnnotations" in client.comments().analyze.__doc__


@pytest.mark.parametrize(
    ("key", "text", "status", "cause"), [(ADMIN_KEY, "", 400, "non-empty"), ("AIza", GREY, 401, "unknown")]
)
def test_the_client_reads_errors(connect, key, text, status, cause):
    with pytest.raises(HttpError) as refusal:
        analyze(connect(key), text).execute()

    assert refusal.value.status_code == status
    assert cause in refusal.value.reason


def test_each_call_of_a_batch_has_its_own_key_and_outcome(running, connect):
    neutral, right, stranger = map(connect, (running.keys["neutral"], running.keys["right"], "AIza"))
    long_id = "Kommentar über Gutmenschen/" * 5
    calls = {str(number): analyze(neutral, INSULT if number % 3 else HARMLESS) for number in range(40)}
    calls |= {long_id: analyze(right, GREY), "feedback": suggest(right, INSULT)}
    calls |= {"empty": analyze(neutral, ""), "stranger": analyze(stranger, GREY)}

    outcomes = run_batch(neutral, calls)

    assert [toxicity(outcomes[str(number)]) for number in range(40)] == ([1 / 16, 15 / 16, 15 / 16] * 14)[:40]
    assert toxicity(outcomes[long_id]) == 2 / 16
    assert outcomes["feedback"]["detectedLanguages"] == ["de"]
    assert (outcomes["empty"].status_code, outcomes["stranger"].status_code) == (400, 403)


def test_each_call_of_a_batch_counts_towards_the_rate_limit(running, connect):
    client = connect(running.admin.make_key("hasty", "client").secret)

    outcomes = run_batch(client, {id: analyze(client, GREY) for id in "abc"})

    assert [getattr(outcome, "status_code", 200) for outcome in outcomes.values()] == [200, 200, 429]
    assert int(outcomes["c"].resp["retry-after"]) > 0


@pytest.mark.parametrize(
    ("settings", "root_url"),
    [
        ({"root_path": "/grauzone"}, "http://localhost/grauzone/"),
        ({"public_url": "https://example.org/moderation"}, "https://example.org/moderation/"),
    ],
)
def test_the_document_names_the_public_address(make_client, word_filters, settings, root_url):
    client = make_client(filters_dir=word_filters, **settings)

    assert client.get("/$discovery/rest").json()["rootUrl"] == root_url
    assert client.get("/$discovery/rest?version=v2").json()["error"]["status"] == "NOT_FOUND"
