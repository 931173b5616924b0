from datetime import timedelta

import pytest

from app.db.columns import now
from tests.sites import DOUBTFUL, HARMLESS, INSULT, NOTICE, RUDE, THREAT, ids, path_of


def rejected(site, id="1", text=RUDE, **fields):
    site.platform.submit(id, text, **fields)
    return site.anna.decide(id, "reject", house_rule="Beleidigung")


def answers(site):
    return site.platform.events()[-1]["data"]["answers"]


def test_an_appeal_goes_to_a_colleague_who_can_overturn_the_rejection(site):
    first = rejected(site)
    site.platform.submit("2", INSULT)

    appeal = site.platform.appeal("1", "Das war ein Zitat.")

    assert site.platform.read("1")["status"] == "rejected"
    assert len(site.platform.events()) == 1
    assert site.anna.queue() == site.anna.queue(order="oldest") == ["1", "2"]
    assert site.anna.queue(signal="appeal") == site.anna.queue(status="rejected") == ["1"]
    assert site.anna.queue(status="all") == ["1", "2"]
    assert ids(site.anna.claim(limit=5)) == ["2"]
    assert site.anna.decide("1", "reject", 3, expect=409)["cause"] == "recused"
    (claimed,) = site.ben.claim()
    assert claimed["decision"] == first["decision"]
    assert [(case["kind"], case["text"]) for case in claimed["cases"]] == [("appeal", "Das war ein Zitat.")]
    assert site.admin.claim() == []

    site.ben.decide("1", "approve", claimed["revision"], reason="Es ist ein Zitat.")

    (answer,) = answers(site)
    assert (answer["case"], answer["outcome"]) == (appeal["id"], "overturned")
    assert "Es ist ein Zitat." in answer["text"]
    assert site.platform.appeal("1", "Das war ein Zitat.") == appeal | {"answer": answer}
    assert site.ben.queue() == ["2"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_rejection_has_one_appeal_and_its_confirmation_none(site):
    site.platform.submit("pending", RUDE)
    assert site.platform.appeal("pending", expect=409)["cause"] == "not_rejected"
    site.platform.appeal("unknown", expect=404)
    rejected(site)
    appeal = site.platform.appeal("1", "Erstens.")
    assert site.platform.appeal("1", "Erstens.") == appeal
    assert site.platform.appeal("1", "Zweitens.", expect=409)["cause"] == "appealed"

    site.ben.decide("1", "reject", 3, house_rule="Vulgäre Sprache")

    (answer,) = answers(site)
    assert answer["outcome"] == "confirmed"
    assert "vulgäre Ausdrücke" in answer["text"]
    assert "Ein weiterer ist bei uns nicht möglich" in site.platform.get("/queue/statement", id="1")["text"]
    assert site.platform.appeal("1", "Drittens.", expect=409)["cause"] == "appealed"

    site.platform.submit("1", INSULT)
    site.anna.decide("1", "reject", 5)
    assert site.platform.appeal("1", "Erstens.")["contested"] == 6


@pytest.mark.parametrize("backend", ["sqlite"])
def test_an_appeal_can_be_made_for_six_months(site, monkeypatch):
    rejected(site, "1")
    rejected(site, "2")

    monkeypatch.setattr("app.queue.changes.now", lambda: now() + timedelta(days=184))
    site.platform.appeal("1")
    monkeypatch.setattr("app.queue.changes.now", lambda: now() + timedelta(days=185))
    assert site.platform.appeal("2", expect=409)["cause"] == "late"


def test_a_moderator_without_colleagues_decides_the_appeal(site):
    site.admin.post("/sites", 201, name="blog")
    blog, only = (site.admin.make_key(role, role, sites=["blog"]) for role in ("client", "moderator"))
    only.decide_all("reject", blog.submit_all({"1": RUDE, "2": RUDE}))
    blog.submit("3", HARMLESS)
    blog.appeal("1")
    blog.appeal("2")

    assert ids(only.claim()) == ["1"]
    only.decide("1", "reject", 3)
    site.admin.call("POST", f"{path_of('3')}/decision", {"action": "approve", "revision": 1}, site="blog")
    assert only.claim() == []


@pytest.mark.parametrize("backend", ["sqlite"])
def test_no_threshold_decides_an_edit_while_a_case_is_open(site):
    automatic = site.admin.make_key("automatic", "client", approve_below=0.2, reject_above=0.5)
    automatic.submit_all({"appealed": INSULT, "noticed": HARMLESS})
    automatic.appeal("appealed")
    automatic.give_notice("noticed")

    edited = automatic.submit_all({"appealed": f"{INSULT} Wirklich.", "noticed": f"{HARMLESS} Wirklich."})

    assert [comment["status"] for comment in edited] == ["pending", "pending"]
    assert ids(site.anna.claim(limit=5)) == ["noticed", "appealed"]


def test_undoing_the_answer_opens_the_case_again(site):
    rejected(site)
    site.platform.appeal("1")
    approved = site.ben.decide("1", "approve", 3)
    (first,) = answers(site)

    site.ben.undo(approved)

    assert answers(site) == []
    assert site.anna.claim() == []
    site.ben.decide("1", "reject", site.ben.claim()[0]["revision"])
    (second,) = answers(site)
    assert (second["case"], second["outcome"]) == (first["case"], "confirmed")
    assert second["id"] != first["id"]


def test_a_notice_comes_after_threats_and_leaves_the_comment_published(site):
    site.platform.submit_all({"threat": THREAT, "insult": INSULT, "approved": HARMLESS, "pending": DOUBTFUL})
    for reporter in range(5):
        site.platform.report("insult", reporter)
    site.anna.decide("approved", "approve")
    rejected(site, "appealed")
    site.platform.appeal("appealed")

    receipt = site.platform.give_notice("approved")
    site.platform.give_notice("pending")

    assert site.platform.give_notice("approved") == receipt
    assert receipt["id"] in receipt["text"]
    assert site.platform.read("approved")["status"] == "approved"
    order = ["threat", "approved", "pending", "appealed", "insult"]
    assert [id for page in site.ben.pages("/queue", "comments", limit=2) for id in ids(page)] == order
    assert ids(site.ben.claim(limit=9)) == order
    assert site.ben.decide("pending", "approve", 1, expect=409)["cause"] == "stale"
    waiting = {each["kind"]: each["waiting"] for each in site.ben.get("/queue/statistics")["cases"]}
    assert waiting == {"notice": 2, "appeal": 1}


def test_the_notifier_is_answered_and_never_named_to_the_author(site):
    site.platform.submit("1", HARMLESS, author="carl")
    receipt = site.platform.give_notice("1", trusted_flagger=True)
    (notice,) = site.anna.get("/queue/context", id="1")["notices"]
    assert (notice["name"], notice["explanation"]) == (NOTICE["name"], NOTICE["explanation"])

    site.anna.decide("1", "reject", 2, reason="Carl, das geht zu weit.")
    site.platform.submit("1", RUDE)

    (answer,) = answers(site)
    assert (answer["case"], answer["outcome"]) == (receipt["id"], "removed")
    assert "Carl" not in answer["text"]
    statement = site.platform.get("/queue/statement", id="1")
    assert statement["source_type"] == "SOURCE_TRUSTED_FLAGGER"
    replies = [
        statement,
        site.platform.events(),
        site.platform.read("1"),
        site.anna.get("/queue/dossier", id="1"),
    ]
    replies.append(site.admin.get("/queue/author", author="carl"))
    assert not [value for value in NOTICE.values() if isinstance(value, str) and value in str(replies)]
    (own,) = site.admin.get("/queue/author", author=NOTICE["email"].upper())["notices"]
    assert own == notice | {"answer": answer}


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_notice_needs_good_faith_and_a_contact_unless_it_is_about_minors(site):
    site.platform.submit("1", HARMLESS)
    for wrong in ({"good_faith": False}, {"email": None}, {"email": "niemand"}, {"explanation": " "}):
        site.platform.give_notice("1", expect=422, **wrong)

    site.platform.give_notice("1", name=None, email=None, category="STATEMENT_CATEGORY_PROTECTION_OF_MINORS")

    site.anna.decide("1", "approve", 2)
    assert [answer["outcome"] for answer in answers(site)] == ["kept"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_notice_reaches_a_person_although_the_comment_was_deleted(site):
    site.platform.submit("1", RUDE)
    site.platform.give_notice("1")
    site.platform.post(f"{path_of('1')}/sync", status="withdrawn")

    (claimed,) = site.anna.claim()
    assert site.anna.decide("1", "approve", claimed["revision"])["status"] == "withdrawn"

    assert [answer["outcome"] for answer in answers(site)] == ["withdrawn"]
    assert site.anna.claim() == []


def test_an_answer_outlasts_a_change_on_the_platform(site):
    rejected(site)
    site.platform.appeal("1")
    site.ben.decide("1", "approve", 3)

    site.platform.post(f"{path_of('1')}/sync", status="withdrawn")

    assert not site.platform.events()[-1]["superseded"]
    assert [answer["outcome"] for answer in answers(site)] == ["overturned"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_approving_an_edit_clears_no_earlier_text(site):
    rejected(site)
    site.platform.appeal("1")
    site.platform.give_notice("1")
    edited = site.platform.submit("1", HARMLESS)

    site.ben.decide("1", "approve", edited["revision"])

    assert [answer["outcome"] for answer in answers(site)] == ["edited", "edited"]
    assert all("inzwischen geändert" in answer["text"] for answer in answers(site))
    report = site.anna.get("/queue/report", year=now().year)
    assert (report["appeals"]["overturned"], report["appeals"]["edited"]) == (0, 1)
    assert (report["notices"]["kept"], report["notices"]["edited"]) == (0, 1)


def test_confirming_a_rejection_keeps_its_grounds_unless_others_are_named(site):
    own = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Eine Schmähung."}
    site.platform.submit_all({"spam": HARMLESS, "own": RUDE})
    site.anna.decide("spam", "reject", house_rule="Spam oder Werbung")
    site.anna.decide("own", "reject", statement=own)
    site.admin.make_key("automatic", "client", reject_above=0.5).submit("automatic", INSULT)
    grounds = {"spam": "Werbung", "own": "§ 185 StGB", "automatic": "keine Beleidigungen"}
    for id in grounds:
        site.platform.appeal(id)

    site.ben.decide_all("reject", site.ben.claim(limit=3), reason="Wir bleiben dabei.")

    latest = {event["data"]["id"]: event["data"] for event in site.platform.events()}
    assert latest["spam"]["spam"]
    for id, ground in grounds.items():
        for text in (latest[id]["statement_text"], latest[id]["answers"][0]["text"]):
            assert ground in text
            assert "Wir bleiben dabei." in text
