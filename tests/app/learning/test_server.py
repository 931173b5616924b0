import asyncio
import json
from contextlib import suppress
from datetime import timedelta

import pytest

from app.db.columns import now
from app.learning.repository import change_state
from tests.servers import ADMIN_KEY
from tests.sites import INSULT, User, eventually
from tests.teams import ADVERT, PLAIN, decisions, moderate

LEARNED = "learned.default"
only_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def classify(user, text=ADVERT, expect=200):
    return user.post("/classify", expect, text=text, filter=LEARNED)


def outcomes(site):
    learning = site.anna.get("/queue/learning")
    return learning["active"], [(each["outcome"], each["rival"]) for each in reversed(learning["versions"])]


def threshold(site):
    return site.platform.get("/keys/me")["approve_below"]


@pytest.fixture
def taught(learning_site):
    moderate(learning_site, 150)
    learning_site.admin.set_policy(learning=True)
    learning_site.learn()
    return learning_site


def test_versions_take_over_reach_replicas_move_thresholds_and_can_be_gone_back_to(taught, start_replica):
    replica = User(start_replica(), ADMIN_KEY)
    first = classify(taught.platform)
    assert first["offensive"]
    assert classify(replica) == first
    assert classify(replica, INSULT)["score"] >= 15 / 16

    request = {"key": taught.platform.get("/keys/me")["id"], "filter": LEARNED}
    assert taught.admin.post("/queue/thresholds", 409, **request)["cause"] == "too_little_data"
    below = taught.admin.post("/queue/thresholds", **request, miss_rate=0.1)["approve_below"]
    assert [taught.platform.submit(text, text)["status"] for text in (PLAIN, ADVERT)] == [
        "approved",
        "pending",
    ]

    taught.admin.call("PATCH", f"/keys/{request['key']}", {"approve_below": None})
    moderate(taught, 60, seed=1)
    taught.admin.post("/queue/thresholds", **request, miss_rate=0.1)
    taught.learn()
    assert outcomes(taught) == (2, [("took_over", None), ("took_over", 1)])
    second = classify(taught.platform)
    assert second["version"] != first["version"]
    assert taught.platform.read(ADVERT)["version"] == second["version"]
    eventually(lambda: classify(replica) == second)
    [savings, *_] = taught.anna.get("/queue/statistics/savings", miss_rate=0.1)["filters"]
    assert threshold(taught) == savings["recommended"]["approve_below"] != below

    taught.anna.call("PUT", "/queue/learning/active", {"version": 1}, 403)
    [_, earlier] = taught.admin.call("PUT", "/queue/learning/active", {"version": 1})["versions"]
    assert classify(taught.platform) == first
    [savings, *_] = taught.anna.get("/queue/statistics/savings", miss_rate=0.1)["filters"]
    assert threshold(taught) == savings["recommended"]["approve_below"]
    assert earlier["savings"]["rejections"] > 50, "it has been measured on the newer decisions too"

    words = taught.anna.get("/queue/learning/versions/1/words")
    assert {"Gutscheine", "Laden", "Rabatt"} <= {each["word"] for each in words["raising"][:6]}


@only_sqlite
def test_a_worse_version_does_not_take_over(taught):
    moderate(taught, 300, seed=1, turned=True)
    moderate(taught, 115, seed=2)
    taught.learn()
    assert outcomes(taught) == (1, [("took_over", None), ("worse", 1)])
    assert classify(taught.platform)["offensive"]
    taught.admin.call("PUT", "/queue/learning/active", {"version": 2}, 409)


@only_sqlite
def test_a_prejudiced_version_does_not_take_over(learning_site, monkeypatch):
    monkeypatch.setattr("app.learning.training.trial.MOST_SHIFT", 1e-9)
    moderate(learning_site, 80)
    learning_site.admin.set_policy(learning=True)
    learning_site.learn()
    assert outcomes(learning_site) == (None, [("prejudiced", None)])
    assert classify(learning_site.platform)["score"] == 1 / 16


@only_sqlite
def test_no_other_site_can_use_it(taught, grauzone):
    taught.admin.post("/sites", 201, name="sport")
    other = taught.admin.make_key("chef", "admin", sites=["sport"])
    unknown = other.post("/classify", 422, text=ADVERT, filter="learned.nowhere")["detail"]
    assert classify(other, expect=422)["detail"] == unknown.replace("nowhere", "default")
    other.post("/explain", 422, text=ADVERT, filter=LEARNED)
    other.post("/keys", 422, name="forum", role="client", filter=LEARNED)
    other.call("PUT", "/sites/sport/policy", {"revision": 0, "ranking_filters": [LEARNED]}, 422)
    submission = {"id": "a", "text": ADVERT, "filter": LEARNED}
    taught.admin.call("POST", "/queue/comments", submission, 422, site="sport")
    assert LEARNED not in json.dumps(other.get("/filters")) + other.send("GET", "/metrics").text

    assert LEARNED in json.dumps(taught.platform.get("/filters"))
    taught.admin.set_policy(ranking_filters=[LEARNED])
    assert "offensive" in grauzone("score", "--filter", LEARNED, "--text", ADVERT).stdout


def test_it_learns_once_across_replicas_from_what_people_stand_by(site, start_replica):
    seen = []

    async def fail_slowly(name, decided, incumbent):
        seen.append({decision.text: decision.rejected for decision in decided})
        await asyncio.sleep(0.3)
        raise MemoryError

    replicas = [site.http, start_replica()]
    for http in replicas:
        http.app.state.learner.run_trial = fail_slowly
    moderate(site, 80)
    site.platform.submit_all({id: f"Der Text ist {id}." for id in ("offen", "gelöscht", "widerrufen")})
    site.anna.decide("gelöscht", "reject")
    site.admin.post("/queue/erasures", id="gelöscht")
    site.anna.undo(site.anna.decide("widerrufen", "reject"))
    site.admin.make_key("auto", "client", approve_below=0.5).submit("auto", "Der Text ist automatisch.")
    site.send_feedback(text="Der Text ist gemeldet.", value=1)
    site.admin.set_policy(learning=True)
    eventually(lambda: seen)
    for http in replicas:
        http.portal.call(http.app.state.learner.learn_if_due, site.open())

    [decided] = seen
    assert {text: decided[text] for text in decided if "Der Text" in text} == {"Der Text ist gemeldet.": True}
    assert len(decided) == 81

    # The lease of a replica that was killed while training runs out likewise.
    with site.database.writing() as connection:
        change_state(site.open().scope(connection), leased_until=now())
    with suppress(MemoryError):
        replicas[1].portal.call(replicas[1].app.state.learner.learn_if_due, site.open())
    eventually(lambda: seen == [decided, decided])


@only_sqlite
def test_after_an_erasure_a_version_without_it_takes_over_within_a_day(taught, monkeypatch):
    monkeypatch.setattr("app.learning.learner._LONGEST_PAUSE", timedelta(0))
    taught.learn()
    assert len(outcomes(taught)[1]) == 1, "nothing has changed"
    taught.admin.post("/queue/erasures", id="0-0")
    taught.learn()
    assert outcomes(taught) == (2, [("took_over", None)] * 2)
    assert taught.anna.get("/queue/learning")["decisions"] == 149


@only_sqlite
def test_imported_history_is_learned_in_another_process_without_events_or_credit(site, grauzone):
    rows = [
        {"id": at, "text": text, "decision": "abgelehnt" if rejected else "freigegeben"}
        for at, (text, rejected) in enumerate(decisions(60))
    ]
    site.platform.submit("0", rows[0]["text"])
    own = site.anna.decide("0", "approve" if rows[0]["decision"] == "abgelehnt" else "reject")
    lines = "\n".join(map(json.dumps, [*rows, {"id": "offen", "text": PLAIN, "decision": ""}]))
    for _ in range(2):
        assert "61 comments, of which 1 are pending" in grauzone("import", "--decisions", input=lines).stdout
    assert "--decisions" in grauzone("import", "--accept", "1", input=lines, exit_code=2).stderr

    assert site.platform.read("0")["status"] == own["status"]
    assert len(site.platform.events()) == 1
    assert [each["name"] for each in site.admin.get("/queue/statistics")["moderators"]] == ["anna"]
    site.admin.set_policy(learning=True)
    eventually(lambda: site.anna.get("/queue/learning")["versions"])
    assert site.anna.get("/queue/learning")["decisions"] == 60
