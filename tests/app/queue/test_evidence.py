import hashlib

import pytest
from sqlalchemy import select

from app.db.columns import metadata
from app.queue.erasure.service import apply_retention, catch_up
from tests.sites import HARMLESS, INSULT, NOTICE, RUDE, THREAT, ids, path_of


def hold(site, id, **body):
    return site.anna.call("PUT", "/queue/legal-hold", body, id=id)


def lift(site, id):
    return site.anna.call("DELETE", "/queue/legal-hold", id=id)


def everything_stored(site):
    def read(connection):
        return str([connection.execute(select(table)).all() for table in metadata.tables.values()])

    return site.run(site.database.read, read)


def test_erasure_leaves_what_is_needed_says_so_and_catches_up(site):
    texts = {
        "held": INSULT,
        "appealed": RUDE,
        "noticed": f"{HARMLESS} Eins.",
        "threat": THREAT,
        "plain": HARMLESS,
    }
    site.platform.submit_all(texts, author="carl-geheim")
    hold(site, "held", reason="Aktenzeichen-geheim")
    site.anna.decide("appealed", "reject", reason="Grund-geheim", private_note="Notiz-geheim")
    site.platform.appeal("appealed", "Einspruch-geheim")
    site.platform.give_notice("noticed", explanation="Meldung-geheim")

    erased = site.admin.post("/queue/erasures", author="carl-geheim")

    kept = {"held": "legal_hold", "appealed": "appeal", "noticed": "notice", "threat": "threat"}
    assert (erased["comments"], {each["id"]: each["cause"] for each in erased["kept"]}) == (1, kept)
    assert site.admin.post("/queue/erasures", author="carl-geheim")["kept"] == erased["kept"]
    assert site.admin.call("DELETE", path_of("held"), expect=202)["erasure_due"]
    site.run(catch_up, site.open())
    assert [site.platform.read(id)["text"] for id in kept] == [texts[id] for id in kept]

    lift(site, "held")
    site.ben.decide_all(
        "reject", site.ben.claim(ids=["appealed", "noticed", "threat"], limit=3), reason="Rest-geheim"
    )
    site.run(catch_up, site.open())

    for id in kept:
        site.platform.read(id, 410)
    stored = everything_stored(site)
    assert "geheim" not in stored
    assert NOTICE["email"] not in stored
    (answer,) = [
        each for event in site.platform.events() for each in event["data"]["answers"] if each["text"]
    ]
    assert answer["outcome"] == "removed"


def test_no_reply_tells_a_client_of_a_legal_hold(site):
    site.platform.submit("held", INSULT)
    hold(site, "held")
    site.admin.call("DELETE", path_of("held"), expect=202)

    replies = [
        site.platform.read("held"),
        site.platform.submit("held", INSULT),
        site.platform.post(f"{path_of('held')}/reports", reporter="dora"),
        site.platform.post(f"{path_of('held')}/sync", status="rejected"),
    ]

    assert {(reply["legal_hold"], reply["erasure_due"]) for reply in replies} == {(None, None)}
    assert site.anna.read("held")["legal_hold"]


def test_neither_a_machine_nor_an_edit_hides_a_threat_from_people(site):
    site.anna.call("PUT", "/queue/marks", {"author": "banned", "mark": "banned", "reason": "Troll"})
    site.platform.submit("by rule", THREAT, author="banned")
    site.admin.make_key("automatic", "client", reject_above=0).submit("by threshold", f"{THREAT} Bald.")
    site.platform.submit("edited", THREAT)
    site.platform.submit("edited", HARMLESS)
    site.platform.submit("insult", INSULT)
    site.platform.give_notice("insult")
    statuses = {"by rule": "rejected", "by threshold": "rejected", "edited": "pending"}

    for id in statuses:
        assert site.admin.post("/queue/erasures", id=id)["kept"] == [{"id": id, "cause": "threat"}]
    site.run(catch_up, site.open())

    assert site.anna.get("/queue/backlog")["threats"] == 3
    claimed = site.anna.claim(limit=3)
    assert {comment["id"]: comment["status"] for comment in claimed} == statuses
    slip = site.anna.decide_all("approve", claimed)
    site.anna.post("/queue/decisions/undo", bulk=slip["bulk"])
    site.anna.decide_all("reject", site.anna.claim(ids=list(statuses), limit=3))
    site.run(catch_up, site.open())
    for id in statuses:
        site.platform.read(id, 410)
    assert site.anna.queue() == ["insult"]


def test_a_notifier_is_erased_once_answered(site):
    site.platform.submit_all({"answered": RUDE, "open": HARMLESS})
    site.platform.give_notice("answered")
    receipt = site.platform.give_notice("open")
    site.anna.decide("answered", "approve", 2)

    erased = site.admin.post("/queue/erasures", author=NOTICE["email"])

    assert (erased["notices"], erased["kept"]) == (1, [{"id": receipt["id"], "cause": "notice"}])
    site.anna.decide("open", "approve", 2)
    site.run(catch_up, site.open())
    assert site.platform.give_notice("open")["id"] == receipt["id"]
    assert NOTICE["name"] not in everything_stored(site)


def test_retention_waits_for_holds_and_appeals(site):
    site.anna.decide_all(
        "reject", site.platform.submit_all({"held": RUDE, "appealed": INSULT, "plain": HARMLESS})
    )
    hold(site, "held")
    site.platform.appeal("appealed")
    site.admin.set_policy(retention_days=1e-9)

    site.run(apply_retention, site.open())

    assert sorted(site.anna.queue(status="all")) == ["appealed", "held"]
    assert ids(site.anna.get("/queue/legal-holds")["comments"]) == ["held"]
    site.anna.call("PUT", "/queue/legal-hold", expect=410, id="plain")
    lift(site, "held")
    site.ben.decide("appealed", "reject", 3)
    site.run(apply_retention, site.open())
    assert site.anna.queue(status="all") == []


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_dossier_has_every_text_as_text(site):
    hostile = f"{THREAT} <script>alert(1)</script>"
    site.platform.submit("1", hostile, author="carl", url="https://example.org/a#1")
    site.platform.report("1", "kim")
    site.anna.decide("1", "reject", house_rule="Drohung oder Gewaltaufruf")
    site.platform.submit("1", HARMLESS)
    assert hold(site, "1", reason="Az. 7/27")["revision"] == 3

    dossier, page = (
        site.anna.get("/queue/dossier", id="1"),
        site.anna.send("GET", "/queue/dossier.html", id="1"),
    )

    assert [text["text"] for text in dossier["texts"]] == [hostile, HARMLESS]
    assert "kim" not in str(dossier)
    digest = hashlib.sha256(hostile.encode()).hexdigest()
    for part in (THREAT, HARMLESS, digest, "carl", "https://example.org/a#1", "Gewaltaufruf", "Az. 7/27"):
        assert part in page.text
    assert "<script" not in page.text
    site.platform.get("/queue/dossier", 403, id="1")
