from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from app.queue.changes import Changes
from app.queue.comments.repository import lock_by_id
from app.queue.tables import log
from tests.sites import GREY, HARMLESS, INSULT


def test_the_log_says_who_did_what_and_what_they_saw(site):
    site.platform.submit("1", GREY)
    approved = site.anna.decide("1", "approve", filter="right", reason="Meinung")
    site.platform.submit("1", INSULT)
    site.ben.decide("1", "reject", 3)

    entries = [entry for page in site.anna.pages("/queue/log", "entries", limit=2) for entry in page]

    fields = ("actor", "action", "revision", "filter", "score", "reason", "undoable")
    assert [tuple(map(entry.get, fields)) for entry in entries] == [
        ("ben", "reject", 4, "neutral", 15 / 16, None, True),
        ("platform", "edit", 3, "neutral", 15 / 16, None, False),
        ("anna", "approve", 2, "right", 2 / 16, "Meinung", False),
    ]
    assert (entries[2]["version"], entries[2]["at"]) == (approved["version"], approved["decision"]["at"])
    assert site.anna.get("/queue/log", actor="anna", comment="1")["entries"] == entries[2:]
    with site.database.reading() as connection:
        stored = str(connection.execute(select(log)).all())
    assert not any(words in stored for words in (GREY, INSULT, "Meinung"))


def test_the_log_is_narrowed_by_time_and_counts_what_a_bulk_can_undo(site):
    decided = site.anna.decide_all("reject", site.platform.submit_all({"1": GREY, "2": GREY, "3": GREY}))
    site.ben.undo(decided["comments"][0])
    undo, *rejections = site.anna.get("/queue/log")["entries"]

    assert site.anna.get("/queue/log", since=undo["at"])["entries"] == [undo]
    assert site.anna.get("/queue/log", until=undo["at"])["entries"] == rejections
    assert site.anna.get("/queue/log", comment="2")["undoable"] == {decided["bulk"]: 2}


def test_the_database_refuses_to_change_the_log(site):
    site.platform.submit("1")
    site.anna.decide("1", "approve")

    for statement in (update(log).values(actor="ben"), delete(log)):
        with pytest.raises(IntegrityError, match="append-only"), site.database.writing() as connection:
            connection.execute(statement)


def test_the_feed_has_every_change_of_status_and_marks_the_superseded(site):
    site.platform.submit("1", HARMLESS)
    site.platform.submit("1", GREY)
    site.anna.decide("1", "approve", 2)
    site.platform.submit("1", INSULT)
    site.anna.decide("1", "reject", 4)

    feed = site.platform.get("/queue/feed")

    assert [(event["type"], event["data"]["revision"], event["superseded"]) for event in feed["events"]] == [
        ("comment.approved", 3, True),
        ("comment.pending", 4, True),
        ("comment.rejected", 5, False),
    ]
    assert site.platform.get("/queue/feed", cursor=feed["next_cursor"]) == feed | {"events": []}


def test_the_feed_does_not_pass_a_decision_that_commits_late(site):
    site.platform.submit_all({"slow": HARMLESS, "quick": HARMLESS})

    default = site.open()

    with ThreadPoolExecutor(1) as thread, site.database.writing() as connection:
        scope = default.scope(connection)
        changes = Changes("anna")
        changes.decide(lock_by_id(scope, ["slow"])["slow"], "approve")
        changes.write(scope)
        wait([thread.submit(site.ben.decide, "quick", "approve")], timeout=1)
        meanwhile = site.platform.get("/queue/feed")
    afterwards = site.platform.get("/queue/feed", cursor=meanwhile["next_cursor"])

    assert [event["data"]["id"] for event in meanwhile["events"] + afterwards["events"]] == ["slow", "quick"]


def test_a_cursor_stored_under_an_older_release_goes_on_unless_it_is_past_the_log(site):
    site.anna.decide_all("approve", site.platform.submit_all({"1": HARMLESS, "2": HARMLESS}))

    assert site.platform.get("/queue/feed", cursor="MQ")["events"] == site.platform.events()[1:]
    assert site.platform.get("/queue/feed", 409, cursor="Mw")["cause"] == "cursor"
