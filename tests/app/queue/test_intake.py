import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import uvicorn

from app.cli.offline import open_intake
from app.queue.intake import repository
from app.queue.intake.schemas import Submission
from app.server.application import create_app
from app.settings import Settings
from tests.servers import TIMEOUT
from tests.sites import DOUBTFUL, GREY, HARMLESS, INSULT, RUDE, THREAT, Site, ids, path_of

AWKWARD_IDS = [
    *["a/b", "a%2Fb", "100%", "..", ".", "../x", "a/", "/a", "a//b", "a/decision", "a/reports", "batch"],
    *["a?b#c", " a ", "a", "A", "a\n", "a\0", "a\\0", "a\ufffd", "ü😀", "😀" * 512],
]


@pytest.fixture
def real_http(site_settings):
    """Starlette's test client decodes a path twice, which no server does."""
    server = uvicorn.Server(uvicorn.Config(create_app(Settings(**site_settings)), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        thread.submit(server.run, [listener])
        try:
            with httpx.Client(
                base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=TIMEOUT
            ) as http:
                yield http
        finally:
            server.should_exit = True


def at(hour):
    return f"2026-05-01T{hour:02}:00:00Z"


def test_a_comment_is_stored_once_and_survives_a_restart(site, start_replica):
    fields = {"author": "kim", "thread": "t", "url": "https://example.org/1", "parent_text": INSULT}
    comment = site.platform.submit("1", RUDE, created_at="2026-05-01T14:00:00+02:00", **fields)

    assert comment.items() >= fields.items()
    assert (comment["status"], comment["revision"], comment["created_at"]) == ("pending", 1, at(12))
    assert comment["score"] == comment["priority"] == site.platform.post("/classify", text=RUDE)["score"]
    assert site.platform.submit("1", RUDE) == comment
    site.platform.http = start_replica()
    assert site.platform.read("1") == comment


def test_the_reply_is_under_the_named_filter_or_else_the_keys(site):
    right = site.admin.make_key("right", "client", filter="right")

    assert right.submit("1", GREY)["filter"] == "right"
    assert right.submit("2", RUDE, filter="mild")["score"] == 2 / 16
    assert site.platform.submit("1", GREY, filter="left")["filter"] == "left"
    assert site.platform.read("2")["filter"] == "mild"
    assert site.platform.read("1", filter="left")["score"] == 14 / 16
    assert site.anna.queue(filter="left") == ["1", "2"]


def test_an_edit_returns_an_approved_comment_to_the_queue(site):
    site.platform.submit("1", HARMLESS, author="kim")
    site.anna.decide("1", "approve")

    edited = site.platform.submit("1", INSULT)

    assert (edited["status"], edited["revision"], edited["decision"]) == ("pending", 3, None)
    assert (edited["score"], edited["author"], edited["edits"]) == (15 / 16, "kim", 1)
    assert site.anna.queue(author="kim") == ["1"]
    earlier = site.anna.get("/queue/context", id="1")["earlier_texts"]
    assert [(text["revision"], text["text"]) for text in earlier] == [(1, HARMLESS)]


def test_a_late_retry_changes_nothing_but_every_real_edit_counts(site):
    histories = {
        "older edit": ([("A", None), ("B", 1), ("C", 2), ("B", 1)], "C"),
        "older edit that never arrived": ([("A", None), ("C", 2), ("B", 1)], "C"),
        "dated original after its edit": ([("B", 2), ("A", 1)], "B"),
        "the original again": ([("A", None), ("B", 1), ("A", None)], "B"),
        "overtaken by its revert": ([("A", None), ("A", 2), ("B", 1)], "A"),
        "two edits in one second": ([("A", 1), ("B", 1), ("A", 1)], "B"),
        "dated revert": ([("A", None), ("B", 1), ("A", 2)], "A"),
        "undated revert": ([("A", None), ("B", None), ("A", None)], "A"),
        "undated after dated": ([("A", 1), ("B", None)], "B"),
    }
    for id, (submissions, expected) in histories.items():
        for text, hour in submissions:
            comment = site.platform.submit(id, text, edited_at=hour and at(hour))
        assert comment["text"] == expected, id


def test_any_id_works_on_every_route(real_http):
    site = Site(real_http)
    site.platform.submit_all(dict.fromkeys(AWKWARD_IDS, HARMLESS))
    assert ids(site.anna.claim(limit=200, ids=AWKWARD_IDS)) == AWKWARD_IDS
    grounds = {"ground": "incompatible", "rule": "§ 1", "explanation": "Spam"}

    for id in AWKWARD_IDS:
        assert site.platform.read(id)["id"] == id
        assert site.platform.report(id, "kim")["reports"] == 1
        assert site.anna.decide(id, "reject", statement=grounds)["id"] == id
        assert site.anna.get("/queue/context", id=id)["comment"]["id"] == id
        assert site.platform.get("/queue/statement", id=id)["decision_facts"] == "Spam"
        assert site.admin.call("DELETE", path_of(id))["id"] == id


def test_odd_but_harmless_input_is_taken(site):
    assert site.platform.submit("picture", "")["status"] == "pending"
    assert site.platform.submit("nul", "a\0b", author="\0")["text"] == "a\ufffdb"
    numbered = site.platform.submit(17, author=4, url="", created_at="2026-05-01 12:00")
    assert (numbered["id"], numbered["author"], numbered["url"]) == ("17", "4", None)
    assert numbered["created_at"] == at(12)


def test_a_refused_batch_names_each_bad_item_and_stores_none(site):
    good = {"id": "good", "text": HARMLESS}
    misshapen = [
        good,
        {"id": "", "text": ""},
        good | {"text": "x" * 20_001},
        good | {"created_at": "0001-01-01"},
    ]
    misspelt = [good, good | {"filter": "lefft"}, good, good | {"filter": "rigth"}]

    for comments, places in (
        (misshapen, ["1.id", "2.text", "3.created_at"]),
        (misspelt, ["1.filter", "3.filter"]),
    ):
        errors = site.platform.post("/queue/comments/batch", 422, comments=comments)["errors"]
        assert [error["location"] for error in errors] == [f"body.comments.{place}" for place in places]
    site.platform.post("/queue/comments/batch", 422, comments=[good] * 1001)
    assert site.anna.queue() == []


def test_a_batch_that_fails_midway_leaves_nothing(site, monkeypatch):
    site.platform.submit("old", HARMLESS)

    def fail(*_):
        raise OSError

    monkeypatch.setattr(repository, "insert_comments", fail)
    with pytest.raises(OSError):  # noqa: PT011
        site.platform.submit_all({"old": INSULT, "new": HARMLESS})

    assert site.platform.read("old")["text"] == HARMLESS
    assert site.anna.get("/queue/log")["entries"] == []


def test_a_batch_may_hold_a_comment_and_its_edit(site):
    comments = [{"id": "1", "text": text} for text in (HARMLESS, HARMLESS, INSULT)]

    stored = site.platform.post("/queue/comments/batch", comments=comments)["comments"]

    assert [(comment["text"], comment["revision"]) for comment in stored] == [(INSULT, 2)] * 3


def test_overlapping_batches_at_the_same_time_store_each_comment_once(site):
    texts = {str(number): HARMLESS for number in range(40)}
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(site.platform.submit_all, [texts, dict(reversed(texts.items()))] * 2))

    assert {comment["revision"] for reply in replies for comment in reply} == {1}
    assert sorted(site.anna.queue()) == sorted(texts)


def test_reports_raise_and_reopen_once_for_each_reporter(site):
    site.platform.submit_all({"reported": HARMLESS, "doubtful": DOUBTFUL, "rejected": INSULT})
    site.anna.decide("reported", "approve")
    site.anna.decide("rejected", "reject")

    assert site.platform.report("rejected", "kim")["status"] == "rejected"
    assert site.platform.report("reported", "kim", reason="Lüge")["status"] == "pending"
    site.anna.decide("reported", "approve", 3)
    assert site.platform.report("reported", "kim")["status"] == "approved"
    assert site.platform.report("reported", "lou")["reports"] == 2
    assert site.anna.queue() == site.anna.queue(filter="right") == ["reported", "doubtful"]
    reports = site.anna.get("/queue/context", id="reported")["reports"]
    assert [(report["reporter"], report["reason"]) for report in reports] == [("kim", "Lüge"), ("lou", None)]
    site.platform.report("unknown", "kim", 404)


def test_a_readers_report_counts_again_with_a_new_reason_or_on_a_new_text(site):
    def reopens(reason):
        site.anna.decide("1", "approve", site.anna.read("1")["revision"])
        return site.platform.report("1", "kim", reason=reason)["status"] == "pending"

    site.platform.submit("1", HARMLESS)
    site.platform.report("1", "kim", reason="Lüge")

    assert [reopens(reason) for reason in ("Lüge", " lüge ", None, "Adresse", "Adresse")] == [0, 0, 0, 1, 0]
    site.platform.submit("1", DOUBTFUL)
    assert [reopens(reason) for reason in ("Lüge", "Werbung", "Langweilig")] == [1, 1, 0]
    context = site.anna.get("/queue/context", id="1")
    reasons = [report["reason"] for report in context["reports"]]
    assert reasons == ["Lüge", "Adresse", "Lüge", "Werbung", "Langweilig"]
    assert context["comment"]["reports"] == 1


def test_a_client_learns_no_moderators_name(site):
    texts = {"claimed": HARMLESS, "decided": INSULT, "erased": INSULT}
    site.anna.decide_all("reject", site.platform.submit_all(texts)[1:])
    site.anna.claim()
    site.admin.call("DELETE", path_of("erased"))

    replies = [site.platform.submit_all(texts), site.platform.events()]
    for id, text in texts.items():
        status = 410 if id == "erased" else 200
        replies += [site.platform.read(id, status), site.platform.submit(id, text, status)]
        replies += [
            site.platform.report(id, "kim", status),
            site.platform.get("/queue/statement", 404 if id == "claimed" else status, id=id),
        ]

    assert "anna" not in str(replies)
    assert site.ben.read("claimed")["claim"]["holder"] == site.ben.read("decided")["decision"]["by"] == "anna"


def test_thresholds_are_off_by_default_and_decide_only_beyond_their_scores(site):
    texts = {"low": HARMLESS, "on low": DOUBTFUL, "on high": RUDE, "high": INSULT}
    forum = site.admin.make_key("forum", "client", approve_below=4 / 16, reject_above=12 / 16)

    assert {comment["status"] for comment in site.platform.submit_all({"a": HARMLESS, "b": INSULT})} == {
        "pending"
    }
    stored = forum.submit_all(texts)

    assert [comment["status"] for comment in stored] == ["approved", "pending", "pending", "rejected"]
    assert (stored[0]["decision"]["by"], stored[0]["decision"]["automatic"]) == ("forum", True)
    assert [(event["data"]["id"], event["data"]["automatic"]) for event in forum.events()] == [
        ("low", True),
        ("high", True),
    ]


def test_thresholds_never_approve_what_a_score_cannot_vouch_for(site):
    forum = site.admin.make_key("forum", "client", approve_below=1)
    english = "You should not be here and we will find you."

    stored = forum.submit_all({"threat": THREAT, "english": english, "picture": " ", "rude": RUDE})

    assert [comment["status"] for comment in stored] == ["pending", "pending", "pending", "approved"]


def test_thresholds_never_approve_a_text_without_words(site):
    forum = site.admin.make_key("forum", "client", approve_below=1)
    wordless = ["https://bilder.example/1.jpg", "@kim 🔪🔪", "..."]

    stored = forum.submit_all({text: text for text in [*wordless, "@kim Danke! 👍"]})

    assert [comment["status"] for comment in stored] == ["pending", "pending", "pending", "approved"]


def test_thresholds_approve_nothing_if_no_filter_looks_for_threats(start_replica, tiny_filters):
    forum = Site(start_replica(filters_dir=tiny_filters)).admin.make_key("forum", "client", approve_below=1)

    assert forum.submit("1", HARMLESS)["status"] == "pending"


def test_no_edit_gets_past_a_rejection_or_a_report_by_threshold(site):
    forum = site.admin.make_key("forum", "client", approve_below=0.5)
    forum.submit_all(dict.fromkeys(["approved", "rejected", "reported"], HARMLESS))
    site.anna.decide("rejected", "reject", 2)
    forum.report("reported", "kim")
    site.anna.decide("reported", "approve", 3)

    for text in (DOUBTFUL, "Danke für den guten Artikel."):
        stored = forum.submit_all(dict.fromkeys(["approved", "rejected", "reported"], text))
        assert [comment["status"] for comment in stored] == ["approved", "pending", "pending"]
    assert forum.submit("approved", RUDE)["status"] == "pending"


def test_a_backlog_is_stored_without_a_server(site, site_settings):
    with open_intake(Settings(**site_settings)) as store:
        store([Submission(id="1", text=HARMLESS)])
        store([Submission(id="1", text=HARMLESS), Submission(id="2", text=INSULT)])

    assert site.anna.queue() == ["2", "1"]
