"""The wire format, with the requests that Coral sends."""

import json

import pytest

from app.limits import MAX_BODY_BYTES, MAX_JSON_DEPTH
from tests.sites import GREY, HARMLESS, HATEFUL, INSULT, THREAT

ANALYZE = "/v1alpha1/comments:analyze"
SUGGEST = "/v1alpha1/comments:suggestscore"
JSON = {"Content-Type": "application/json"}


def coral_asks(text, model="TOXICITY", language="de"):
    return {
        "comment": {"text": text},
        "doNotStore": True,
        "requestedAttributes": {model: {}},
        "languages": [language],
    }


def coral_reports(text, comment_id, rejected, model="TOXICITY"):
    context = {"url": f"https://example.org/a?commentID={comment_id}", "Coral_comment_id": comment_id}
    return {
        "comment": {"text": text},
        "context": {"entries": [{"text": json.dumps(context)}]},
        "attributeScores": {model: {"summaryScore": {"value": int(rejected)}}},
        "languages": ["de"],
        "communityId": "Coral:https://example.org/",
        "clientToken": f"comment:{comment_id}",
    }


def score(value):
    return {"value": value, "type": "PROBABILITY"}


def summaries(reply):
    return {name: scores["summaryScore"]["value"] for name, scores in reply["attributeScores"].items()}


@pytest.fixture
def post(running):
    def send(path, body, filter="neutral", expect=200):
        content = body if isinstance(body, bytes) else json.dumps(body)
        reply = running.admin.http.post(
            path, content=content, params={"key": running.keys[filter]}, headers=JSON
        )
        assert reply.status_code == expect, reply.text
        return reply.json()

    return send


@pytest.fixture
def stored(running):
    """The texts and decisions that the database has gained since the test began."""

    def export():
        lines = running.admin.send("GET", "/queue/export", everything=True).text.splitlines()
        return [(row["text"], row["status"]) for row in map(json.loads, lines)]

    before = len(export())
    return lambda: export()[before:]


@pytest.mark.parametrize("language", ["de", "en", "de-AT"])
@pytest.mark.parametrize("model", ["TOXICITY", "TOXICITY@5", "INSULT_EXPERIMENTAL"])
def test_coral_finds_the_score_under_the_name_that_it_sent(post, model, language):
    assert post(ANALYZE, coral_asks(INSULT, model, language)) == {
        "attributeScores": {
            model: {
                "summaryScore": score(15 / 16),
                "spanScores": [{"begin": 0, "end": len(INSULT), "score": score(15 / 16)}],
            }
        },
        "languages": [language],
        "detectedLanguages": ["de"],
    }


def test_attributes_are_the_scores_of_classify(running, post):
    text = f"{INSULT} {HATEFUL} {THREAT}"
    names = {"SEVERE_TOXICITY": "abuse", "IDENTITY_ATTACK": "hate"}
    names |= {name.upper(): name for name in ("insult", "profanity", "threat")}

    reply = post(ANALYZE, coral_asks(text) | {"requestedAttributes": {name: {} for name in names}})

    ours = running.admin.post("/classify", text=text)["categories"]
    assert summaries(reply) == {theirs: ours[name] for theirs, name in names.items()}


def test_the_key_picks_the_filter(post):
    scores = [summaries(post(ANALYZE, coral_asks(GREY), name))["TOXICITY"] for name in ("neutral", "right")]

    assert scores == [9 / 16, 2 / 16]


def test_a_category_that_the_filter_lacks_gets_no_score(post):
    request = coral_asks(INSULT) | {"requestedAttributes": {"TOXICITY": {}, "THREAT": {}, "SPAM": {}}}
    dropping = request | {"dropUnsupportedAttributes": True}

    assert "THREAT, SPAM. Choose from TOXICITY," in post(ANALYZE, request, "plain", 400)["error"]["message"]
    assert list(summaries(post(ANALYZE, dropping, "plain"))) == ["TOXICITY"]
    assert summaries(post(ANALYZE, dropping | {"languages": ["fr"]})) == {}


def test_spans_are_sentences_in_utf16_units_and_the_threshold_leaves_low_scores_out(post):
    request = {
        "comment": {"text": "Danke 😀\ud83d! Du Idiot.", "type": "PLAIN_TEXT"},
        "requested_attributes": {
            "TOXICITY": {"score_type": "PROBABILITY"},
            "INSULT": {"score_threshold": 15 / 16},
            "THREAT": {"scoreThreshold": 0.5},
        },
        "span_annotations": True,
        "client_token": "t-1",
        "languages": None,
    }

    reply = post(ANALYZE, request)

    thanks = {"begin": 0, "end": 11, "score": score(1 / 16)}
    insult = {"begin": 11, "end": 20, "score": score(15 / 16)}
    assert reply["attributeScores"] == {
        "TOXICITY": {"summaryScore": score(15 / 16), "spanScores": [thanks, insult]},
        "INSULT": {"summaryScore": score(15 / 16), "spanScores": [insult]},
    }
    assert (reply["clientToken"], reply["languages"]) == ("t-1", ["de"])


def test_another_language_is_scored_but_not_called_german(post):
    reply = post(ANALYZE, coral_asks("You are such an idiot and you know it."))

    assert (summaries(reply), reply["detectedLanguages"]) == ({"TOXICITY": 15 / 16}, ["und"])


def test_a_text_of_exactly_the_limit_is_read_to_its_end(post):
    assert summaries(post(ANALYZE, coral_asks("Idiot".rjust(20_480)))) == {"TOXICITY": 15 / 16}


def test_a_script_on_loopback_needs_no_key_and_no_content_type(running):
    reply = running.admin.http.post(ANALYZE, content=json.dumps(coral_asks(GREY) | {"languages": "de"}))

    assert summaries(reply.json()) == {"TOXICITY": 9 / 16}


def test_a_key_in_googles_header_brings_its_filter(running, post):
    def ask(key):
        return running.admin.http.post(ANALYZE, json=coral_asks(GREY), headers={"X-Goog-Api-Key": key})

    assert ask(running.keys["right"]).json() == post(ANALYZE, coral_asks(GREY), "right")
    assert ask(running.keys["right"]).json() != post(ANALYZE, coral_asks(GREY), "neutral")
    assert ask("revoked").status_code == 401


def test_json_sent_as_plain_text_is_read_under_the_same_limits(running):
    def ask(content):
        headers = {"Content-Type": "text/plain;charset=UTF-8"}
        return running.admin.http.post(ANALYZE, content=content, headers=headers).json()

    assert summaries(ask(json.dumps(coral_asks(GREY)))) == {"TOXICITY": 9 / 16}
    assert str(MAX_JSON_DEPTH) in ask("[" * 100_000)["error"]["message"]


@pytest.mark.parametrize(
    ("path", "body", "error_type"),
    [
        (ANALYZE, {}, "COMMENT_EMPTY"),
        (ANALYZE, coral_asks(""), "COMMENT_EMPTY"),
        (ANALYZE, coral_asks("ä" * 10_240 + "a"), "COMMENT_TOO_LONG"),
        (ANALYZE, {"comment": {"text": HARMLESS}}, "NO_REQUESTED_ATTRIBUTES"),
        (ANALYZE, coral_asks(HARMLESS, language="fr"), "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"),
        (ANALYZE, coral_asks(HARMLESS, "SPAM\ud83d"), "INVALID_REQUEST"),
        (ANALYZE, coral_asks("") | {"comment": {"text": "<b>a</b>", "type": "HTML"}}, "INVALID_REQUEST"),
        (
            ANALYZE,
            coral_asks("a") | {"requestedAttributes": {"\ud83d": {"scoreType": "RAW"}}},
            "INVALID_REQUEST",
        ),
        pytest.param(ANALYZE, b'{"comment":', "INVALID_REQUEST", id="broken JSON"),
        pytest.param(ANALYZE, b'"\xff"', "INVALID_REQUEST", id="not UTF-8"),
        pytest.param(ANALYZE, b" " * (MAX_BODY_BYTES + 1), "INVALID_REQUEST", id="too large"),
        (SUGGEST, coral_reports("", "1", True), "COMMENT_EMPTY"),
        (SUGGEST, coral_reports(HARMLESS, "1", True, "SPAM"), "INVALID_REQUEST"),
        (SUGGEST, coral_reports(HARMLESS, "1", 2), "INVALID_REQUEST"),
        (SUGGEST, {"comment": {"text": HARMLESS}}, "INVALID_REQUEST"),
        (SUGGEST, {"comment": {"text": HARMLESS}, "attributeScores": {"TOXICITY": {}}}, "INVALID_REQUEST"),
    ],
)
def test_errors_are_perspectives(post, path, body, error_type):
    error = post(path, body, expect=400)["error"]

    assert (error["code"], error["status"]) == (400, "INVALID_ARGUMENT")
    assert error["details"] == [
        {"@type": "type.googleapis.com/google.commentanalyzer.v1alpha1.Error", "errorType": error_type}
    ]


def test_analyze_stores_and_logs_neither_text_nor_key(running, post, stored):
    post(ANALYZE, coral_asks("Ein Zwetschgendatschi.") | {"doNotStore": False})

    assert stored() == []
    running.server.wait_for_log(f"POST {ANALYZE} 200")
    written = b"".join(path.read_bytes() for path in running.folder.iterdir())
    assert b"Zwetschgendatschi" not in written
    assert running.keys["neutral"].encode() not in written


def test_corals_latest_decision_counts_in_each_filters_agreement_until_it_is_erased(site):
    def send(rejected):
        reply = site.http.post(
            SUGGEST, params={"key": site.platform.secret}, json=coral_reports(GREY, "7", rejected)
        )
        return reply.json()

    def agreements():
        filters = site.admin.get("/queue/statistics")["filters"]
        return {row["filter"]: (row["decisions"], row["agreement"]) for row in filters if row["decisions"]}

    assert send(True) == {
        "clientToken": "comment:7",
        "requestedLanguages": ["de"],
        "detectedLanguages": ["de"],
    }
    assert agreements() == {"neutral": (1, 1), "left": (1, 1), "right": (1, 0)}
    send(False)
    assert agreements() == {"neutral": (1, 0), "left": (1, 0), "right": (1, 1)}
    site.admin.post("/queue/erasures", client_token="comment:7")
    assert agreements() == {}


@pytest.mark.parametrize(
    ("fields", "statuses"),
    [
        ({"attributeScores": {"SEVERE_TOXICITY@2": {"summaryScore": {"value": 1}}}}, ["rejected"]),
        (
            {"attributeScores": {"THREAT": {"spanScores": [{"score": score(0)}, {"score": score(1)}]}}},
            ["rejected"],
        ),
        (
            {
                "attributeScores": {
                    "PROFANITY": {"summaryScore": score(1)},
                    "TOXICITY": {"summaryScore": score(0)},
                }
            },
            ["approved"],
        ),
        ({"attributeScores": {"SPAM": {"summaryScore": score(1)}}, "dropUnsupportedAttributes": True}, []),
        ({"attributeScores": {"TOXICITY": {"summaryScore": score(1)}}, "doNotStore": True}, []),
    ],
)
def test_what_a_suggestion_stores(post, stored, fields, statuses):
    post(SUGGEST, {"comment": {"text": THREAT}, **fields})

    assert stored() == [(THREAT, status) for status in statuses]


def test_feedback_needs_a_key_even_on_loopback(running):
    reply = running.admin.http.post(SUGGEST, json=coral_reports(INSULT, "1", True))

    assert (reply.status_code, reply.json()["error"]["status"]) == (401, "UNAUTHENTICATED")
