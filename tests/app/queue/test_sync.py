"""What a platform says of its own doings."""

import json

import pytest

from tests.receivers import receiving_webhooks
from tests.sites import HARMLESS, INSULT, eventually, path_of


def sync(user, id, status, expect=200, **fields):
    return user.post(f"{path_of(id)}/sync", expect, status=status, **fields)


def exported(site):
    lines = site.admin.send("GET", "/queue/export").text.splitlines()
    return {row["id"]: row["status"] for row in map(json.loads, lines)}


@pytest.mark.parametrize(
    ("status", "action"), [("approved", "approve"), ("rejected", "reject"), ("withdrawn", "withdraw")]
)
def test_it_leaves_the_queue_is_logged_as_the_platforms_and_not_echoed(site, status, action):
    site.platform.submit("1")
    site.anna.claim()

    comment = sync(site.platform, "1", status)

    assert (comment["status"], comment["revision"], comment["claim"]) == (status, 2, None)
    assert sync(site.platform, "1", status) == comment
    assert (site.anna.queue(), site.anna.queue(status=status)) == ([], ["1"])
    (entry,) = site.anna.get("/queue/log")["entries"]
    assert (entry["actor"], entry["action"], entry["on_platform"]) == ("platform", action, True)
    assert site.platform.events() == []


def test_only_a_persons_decision_is_one_to_learn_from_and_it_outlasts_the_comment(site):
    site.platform.submit_all({"kept": HARMLESS, "bad": INSULT, "machine": INSULT, "undecided": HARMLESS})
    sync(site.platform, "kept", "approved")
    sync(site.platform, "bad", "rejected", reason="Spam")
    sync(site.platform, "machine", "rejected", automatic=True)

    statuses = [sync(site.platform, id, "withdrawn")["status"] for id in ("kept", "bad", "undecided")]

    assert statuses == ["withdrawn", "rejected", "withdrawn"]
    assert exported(site) == {"kept": "approved", "bad": "rejected"}


def test_a_withdrawn_comment_is_neither_decided_nor_undone_until_it_is_restored(site):
    site.platform.submit("1")
    approved = site.anna.decide("1", "approve")
    sync(site.platform, "1", "withdrawn")

    assert site.ben.decide("1", "reject", revision=3, expect=409)["cause"] == "withdrawn"
    assert site.anna.undo(approved)["skipped"][0]["cause"] == "withdrawn"
    assert not any(entry["undoable"] for entry in site.anna.get("/queue/log")["entries"])

    sync(site.platform, "1", "approved")
    assert site.anna.read("1")["decision"] == approved["decision"]


def test_it_overtakes_an_event_that_has_not_arrived(site):
    with receiving_webhooks(site.admin) as receiver:
        receiver.status = 500
        site.platform.submit("1")
        site.anna.decide("1", "approve")
        eventually(lambda: site.admin.get("/queue/webhook")["failing"])

        sync(site.platform, "1", "rejected")

        assert site.admin.get("/queue/webhook")["waiting"] == 0
    assert [event["superseded"] for event in site.platform.events()] == [True]


def test_a_stale_revision_an_unknown_id_and_an_erased_comment_are_refused(site):
    site.platform.submit_all({"1": INSULT, "erased": INSULT})
    site.anna.decide("1", "reject")
    site.admin.post("/queue/erasures", id="erased")

    stale = sync(site.platform, "1", "approved", 409, revision=1)

    assert (stale["comment"]["status"], stale["comment"]["decision"]["by"]) == ("rejected", None)
    sync(site.platform, "unknown", "withdrawn", 404)
    sync(site.platform, "erased", "approved", 410)
    sync(site.platform, "1", "pending", 422)
