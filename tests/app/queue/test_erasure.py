import html
import random
import re
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import select

from app.db.columns import metadata
from app.queue.erasure import service
from tests.sites import HARMLESS, INSULT, eventually, path_of


@pytest.fixture
def traces(site, database_url):
    """Finds the words that begin with "geheim": in SQLite's very files, and in PostgreSQL's rows."""

    def find():
        if database_url.startswith("sqlite"):
            folder = Path(database_url.removeprefix("sqlite:///")).parent
            # By another process: closing a file here would drop SQLite's locks on it.
            stored = subprocess.check_output(["cat", *folder.iterdir()]).decode("latin-1")
        else:
            with site.database.reading() as connection:
                stored = str([connection.execute(select(table)).all() for table in metadata.tables.values()])
        return set(re.findall(r"geheim_(\w+?)_", stored))

    return find


def give_feedback(site, text, token):
    site.send_feedback(text=text, value=1, client_token=token)


def test_erasing_a_comment_leaves_no_trace_and_no_retry_restores_it(site, traces):
    fields = {name: f"geheim_{name}_" for name in ("author", "thread", "url", "parent_text")}
    site.platform.submit("1", "geheim_first_", **fields)
    site.platform.submit("1", "geheim_second_")
    site.platform.submit("reply", HARMLESS, parent_text="geheim_first_")
    site.platform.report("1", "geheim_reporter_", reason="geheim_complaint_")
    grounds = {"ground": "illegal", "rule": "§ 130", "explanation": "geheim_explanation_"}
    site.anna.decide("1", "reject", 2, reason="geheim_reason_", statement=grounds)
    give_feedback(site, "geheim_second_", "geheim_token_")
    assert len(traces()) == 11

    erased = site.admin.call("DELETE", path_of("1"))

    assert (erased["erased"], erased["text"], erased["status"]) == (True, "", "rejected")
    assert traces() == set()
    site.platform.submit("1", "geheim_first_", 410, **fields)
    site.platform.submit("reply", HARMLESS, parent_text="geheim_first_")
    assert site.platform.submit_all({"1": "geheim_third_"}, edited_at="2999-01-01T00:00:00Z")[0]["erased"]
    site.platform.report("1", "geheim_reporter_", 410)
    site.anna.decide("1", "reject", 4, 410, reason="geheim_reason_")
    assert traces() == set()
    assert site.admin.call("DELETE", path_of("1"))["revision"] == erased["revision"]
    assert site.anna.queue(status="all") == site.anna.queue(status="all", order="oldest") == ["reply"]
    assert [entry["action"] for entry in site.anna.get("/queue/log")["entries"]] == [
        "erase",
        "reject",
        "edit",
    ]
    site.admin.call("DELETE", path_of("unknown"), expect=404)


def test_no_copy_of_an_erased_text_survives_as_a_parent(site, traces):
    text = 'Ich heiße geheim_name_ & wohne in der "Lindenstraße 5", gleich hinter geheim_ort_ am Markt. '
    whole = [text.strip(), f"<p>{html.escape(text)}</p>", text.replace('"', "„").replace(" ", "\xa0")]
    shortened = [f"{text[:60]}…"]
    partial = [f"{text[:25]}…", f"[…] {text[45:]}", f"Kim schrieb um 9 Uhr: {text} Weiterlesen"]
    others = "Ich heiße Lou und wohne in der Stadt, wo es am Markt keine Parkplätze gibt."
    site.platform.submit("1", text, author="kim")
    for id, copy in enumerate([others, *whole, *shortened, *partial]):
        site.platform.submit(f"before {id}", parent_text=copy)

    site.admin.post("/queue/erasures", author="kim")
    for id, copy in enumerate([others, *whole, *shortened]):
        site.platform.submit(f"after {id}", parent_text=copy)

    assert traces() == set()
    assert [site.platform.read(id)["parent_text"] for id in ("before 0", "after 0")] == [others] * 2


def test_a_reply_shows_its_parents_own_text_until_that_is_erased(site, traces):
    def shown():
        return [site.platform.read(id)["parent_text"] for id in ("early", "reply")]

    early = site.platform.submit("early", parent_id=1, parent_text="geheim_copy_")
    site.platform.submit("1", "geheim_first_")
    site.platform.submit("reply", parent_id=1)
    site.platform.submit("1", "geheim_second_")

    assert (early["parent_id"], early["parent_text"]) == ("1", "geheim_copy_")
    assert shown() == ["geheim_second_"] * 2
    site.admin.call("DELETE", path_of("1"))
    site.platform.submit("late", parent_id=1, parent_text="geheim_other_")
    assert shown() == [None, None]
    assert traces() == set()


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_erasing_authors_from_a_busy_database_leaves_only_the_others(site, traces):
    """Enough rows of all sizes, changing in all ways, that SQLite splits and rebuilds its pages."""
    chance = random.Random(0)
    authors = [f"geheim_{number}_" for number in range(8)]
    comments = [{"id": str(number), "author": chance.choice(authors)} for number in range(600)]
    for wave, part in enumerate([comments[:400], comments[200:]]):
        batch = [
            comment | {"text": f"{wave} {comment['author'] * chance.choice([1, 5, 30, 500])}"}
            for comment in part
        ]
        stored = site.platform.post("/queue/comments/batch", comments=batch)["comments"]
        site.anna.claim(limit=200)
        for author in authors:
            own = [comment for comment in stored if comment["author"] == author]
            site.anna.decide_all("reject", own[::2], reason=author * chance.randint(1, 100))

    for author in authors[1:]:
        count = sum(comment["author"] == author for comment in comments)
        assert site.admin.post("/queue/erasures", author=author)["comments"] == count

    assert traces() == {"0"}


def test_erasing_an_author_takes_their_reports_too(site, traces):
    site.platform.submit("theirs", "geheim_text_", author="geheim_kim_")
    site.platform.submit("other", HARMLESS, author="lou")
    site.platform.report("other", "geheim_kim_", reason="geheim_reason_")
    site.anna.claim(limit=2)

    erased = site.admin.post("/queue/erasures", author="geheim_kim_")

    assert erased == {"comments": 1, "reports": 1, "feedback": 0, "notices": 0, "kept": []}
    assert site.platform.report("other", "geheim_kim_", reason="geheim_reason_")["reports"] == 1
    assert traces() == set()
    assert (
        site.anna.get("/queue/statistics")["backlog"] == len(site.anna.get("/queue/claims")["comments"]) == 1
    )
    site.admin.post("/queue/erasures", 422, author="lou", id="other")


def test_feedback_is_replaced_and_erased_by_its_token(site, traces):
    give_feedback(site, "geheim_first_", "comment:1")
    give_feedback(site, "geheim_second_", "comment:1")
    give_feedback(site, "geheim_other_", "comment:2")

    assert site.admin.post("/queue/erasures", client_token="comment:1")["feedback"] == 1
    give_feedback(site, "geheim_second_", "comment:1")

    assert traces() == {"other"}
    assert site.anna.get("/queue/statistics")["filters"][0]["decisions"] == 1


def test_retention_erases_only_what_was_decided_long_enough_ago(site, traces, monkeypatch):
    site.platform.submit_all({"decided": "geheim_decided_", "pending": "geheim_pending_"})
    site.anna.decide("decided", "approve")
    give_feedback(site, "geheim_feedback_", "comment:1")
    later = service.now() + timedelta(days=31)
    monkeypatch.setattr(service, "now", lambda: later)

    site.admin.set_policy(retention_days=32)
    site.run(service.apply_retention, site.open())
    assert traces() == {"decided", "pending", "feedback"}
    site.admin.set_policy(retention_days=30)
    site.run(service.apply_retention, site.open())

    site.platform.submit("decided", "geheim_decided_", 410)
    assert traces() == {"pending"}
    assert site.anna.get("/queue/statistics")["filters"][0]["decisions"] == 2


def test_an_expired_comment_cannot_be_edited_into_abuse(site, start_replica):
    site.platform.submit("1", HARMLESS, author="kim")
    site.anna.decide("1", "approve")
    start_replica(retention_days=1e-9)
    eventually(lambda: site.platform.send("GET", path_of("1")).status_code == 410)

    edited = site.platform.submit("1", INSULT, author="kim")

    assert (edited["status"], edited["text"], edited["erased"]) == ("pending", INSULT, False)
    assert site.anna.queue() == site.anna.queue(author="kim") == ["1"]
