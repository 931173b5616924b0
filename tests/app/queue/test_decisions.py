from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sites import HARMLESS, INSULT, RUDE, ids, path_of

GROUNDS = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Beleidigt eine Leserin."}


def causes(outcome):
    return {skipped["id"]: skipped["cause"] for skipped in outcome["skipped"]}


def test_a_stale_or_claimed_comment_gets_409_with_its_state(site):
    site.platform.submit("1", HARMLESS)
    site.anna.claim()

    claimed = site.ben.decide("1", "approve", expect=409)
    site.platform.submit("1", INSULT)
    stale = site.anna.decide("1", "approve", expect=409)

    assert (claimed["cause"], claimed["comment"]["claim"]["holder"]) == ("claimed", "anna")
    assert (stale["cause"], stale["comment"]["text"], stale["comment"]["revision"]) == ("stale", INSULT, 2)
    assert site.anna.decide("1", "reject", 2)["claim"] is None
    site.anna.decide("unknown", "approve", expect=404)


def test_repeating_ones_own_decision_is_harmless(site):
    site.platform.submit("1", INSULT)
    decided = site.anna.decide("1", "reject", reason="Beleidigung")

    assert site.anna.decide("1", "reject", reason="Beleidigung") == decided
    assert site.anna.decide("1", "reject", 2, reason="Beleidigung") == decided
    site.anna.decide("1", "approve", expect=409)
    site.ben.decide("1", "reject", expect=409)
    assert len(site.platform.events()) == 1


def test_of_decisions_at_the_same_time_exactly_one_counts(site):
    comments = site.platform.submit_all({str(number): RUDE for number in range(30)})

    with ThreadPoolExecutor(2) as threads:
        approving = threads.submit(site.anna.decide_all, "approve", comments)
        rejecting = threads.submit(site.ben.decide_all, "reject", comments[::-1])

    assert sorted(ids(approving.result()["comments"] + rejecting.result()["comments"])) == sorted(
        ids(comments)
    )
    assert len(site.platform.events()) == 30


def test_a_bulk_of_a_thousand_is_decided_and_undone_except_what_changed(site):
    comments = site.platform.submit_all({str(number): RUDE for number in range(999)})
    site.platform.submit("0", INSULT)
    site.ben.claim(ids=["1"])
    site.admin.call("DELETE", path_of("2"))

    decided = site.anna.decide_all("reject", [*comments, {"id": "unknown", "revision": 1}], reason="Kampagne")
    site.ben.decide("3", "approve", 2)
    undone = site.ben.post("/queue/decisions/undo", bulk=decided["bulk"])

    assert causes(decided) == {"0": "stale", "1": "claimed", "2": "erased", "unknown": "missing"}
    assert causes(undone) == {"3": "stale"}
    assert ids(undone["comments"]) == ids(comments[4:])
    assert {(comment["status"], comment["revision"]) for comment in undone["comments"]} == {("pending", 3)}
    assert site.anna.queue(status="rejected") == []


def test_a_repeated_bulk_or_undo_gets_the_same_answer(site):
    comments = site.platform.submit_all({"1": RUDE, "2": INSULT})

    decided = site.anna.decide_all("reject", comments)
    assert site.anna.decide_all("reject", comments) == decided
    undone = site.anna.undo(*decided["comments"])
    assert site.anna.undo(*decided["comments"]) == undone
    assert causes(site.ben.undo(*undone["comments"])) == {"1": "undecided", "2": "undecided"}
    site.anna.post("/queue/decisions/undo", 404, bulk="unknown")
    site.anna.post("/queue/decisions/undo", 422)


def test_undo_brings_back_the_decision_before(site):
    site.platform.submit("1", INSULT)
    rejected = site.anna.decide("1", "reject", statement=GROUNDS)

    (restored,) = site.ben.undo(site.ben.decide("1", "approve", 2))["comments"]

    assert (restored["status"], restored["revision"], restored["decision"]) == (
        "rejected",
        4,
        rejected["decision"],
    )
    assert site.platform.events()[-1]["data"]["statement"]["rule"] == GROUNDS["rule"]


def test_undoing_a_bulk_leaves_what_was_rejected_before_it(site):
    listed = site.platform.submit_all(dict.fromkeys(["seen pending", "seen rejected", "new"], INSULT))
    site.anna.decide_all("reject", listed[:1])
    listed[1] = site.anna.decide("seen rejected", "reject")

    bulk = site.anna.decide_all("reject", listed)
    only_repeats = site.anna.decide_all("reject", listed[:2])

    assert site.anna.decide_all("reject", listed) == bulk
    assert (ids(bulk["comments"]), ids(bulk["unchanged"]), bulk["skipped"]) == (["new"], ids(listed[:2]), [])
    assert (only_repeats["bulk"], only_repeats["comments"]) == (None, [])
    site.anna.undo(*bulk["comments"])
    assert site.anna.queue() == ["new"]


@pytest.mark.parametrize("by_bulk", [False, True])
def test_the_log_undoes_decision_after_decision_back_to_pending(site, by_bulk):
    site.platform.submit("1", INSULT)
    site.anna.decide("1", "approve")
    site.ben.decide("1", "reject", 2)

    for status in ("approved", "pending"):
        (entry,) = [entry for entry in site.anna.get("/queue/log")["entries"] if entry["undoable"]]
        named = (
            {"bulk": entry["bulk"]} if by_bulk else {"comments": [{"id": "1", "revision": entry["revision"]}]}
        )
        undone = site.anna.post("/queue/decisions/undo", **named)
        assert undone["comments"][0]["status"] == status
        assert site.anna.post("/queue/decisions/undo", **named) == undone
