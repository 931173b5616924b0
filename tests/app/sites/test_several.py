"""Keys with sites, and a moderator who works two sites as one queue."""

import json
from datetime import datetime

import pytest

from tests.sites import GREY, HARMLESS, HATEFUL, INSULT, RUDE, User, eventually

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


@pytest.fixture
def sport(site):
    """The admin of a second site. Both sites have a comment 1."""
    site.admin.post("/sites", 201, name="sport")
    sport = site.admin.make_key("chief", "admin", sites=["sport"])
    site.platform.submit_all({"1": INSULT, "2": RUDE, "3": HARMLESS})
    sport.submit_all({"1": HATEFUL, "4": GREY})
    return sport


@pytest.fixture
def kim(site, sport):
    return site.admin.make_key("kim", "moderator", sites=["default", "sport"])


def places(comments):
    return [f"{comment['site']} {comment['id']}" for comment in comments]


def test_pages_and_claims_merge_the_sites_by_priority(sport, kim):
    merged = ["default 1", "sport 1", "default 2", "sport 4", "default 3"]
    sport.set_policy("sport", claim_seconds=3_600)

    assert [place for page in kim.pages("/queue", "comments", limit=2) for place in places(page)] == merged
    assert kim.queue(site="sport") == ["1", "4"]
    claimed = kim.claim(limit=3)
    assert places(claimed) == places(kim.get("/queue/claims")["comments"]) == merged[:3]
    first, second, _ = (datetime.fromisoformat(comment["claim"]["expires_at"]) for comment in claimed)
    assert (second - first).total_seconds() == 3_600 - 300
    assert kim.get("/queue/backlog").items() >= {"backlog": 5, "claimed": 3}.items()
    kim.call("POST", "/queue/claims/release", {"ids": ["1"]}, site="sport")
    assert places(kim.post("/queue/claims/renew", ids=["1", "4"])["comments"]) == ["default 1"]


def test_a_comment_needs_its_site_named_only_where_the_id_is_ambiguous(sport, kim):
    assert kim.read("4")["site"] == kim.decide("4", "approve")["site"] == "sport"
    assert kim.read("1", 422)["sites"] == kim.get("/queue/statistics", 422)["sites"] == ["default", "sport"]
    assert kim.read("1", site="sport")["text"] == HATEFUL
    kim.read("5", 404)
    kim.post("/queue/decisions", 422, action="reject", comments=[{"id": "1", "revision": 1}])
    kim.post(
        "/queue/decisions", 404, action="reject", comments=[{"id": "1", "revision": 1, "site": "kultur"}]
    )

    seen = [{"id": "2", "revision": 1}, {"id": "1", "revision": 1, "site": "sport"}]
    bulk = kim.post("/queue/decisions", action="reject", comments=seen)["bulk"]

    entries = [entry for page in kim.pages("/queue/log", "entries", limit=2) for entry in page]
    assert [(entry["site"], entry["comment"]) for entry in entries] == [
        ("sport", "1"),
        ("default", "2"),
        ("sport", "4"),
    ]
    assert [event["data"]["id"] for event in sport.events()] == ["4", "1"]
    assert places(kim.post("/queue/decisions/undo", bulk=bulk)["comments"]) == ["default 2", "sport 1"]


@on_sqlite
def test_no_ranking_filter_hides_a_site(sport, kim):
    sport.set_policy("sport", ranking_filters=["right"])

    comments = kim.get("/queue", filter="left")["comments"]

    assert len(comments) == 5
    assert {(comment["site"], comment["filter"]) for comment in comments} == {
        ("default", "left"),
        ("sport", "right"),
    }
    kim.get("/queue", 422, filter="lefft")


@on_sqlite
def test_a_sites_admin_makes_keys_for_that_site_alone(site, sport, kim):
    assert sport.make_key("anna", "admin").get("/keys/me")["sites"] == ["sport"]
    assert sport.make_key("ben", "admin", sites=[]).get("/keys/me")["sites"] == ["sport"]
    sport.post("/keys", 404, name="lou", role="client", sites=["default"])
    sport.post("/keys", 409, name="kim", role="client")
    sport.post("/sites", 403, name="kultur")
    own, shared = (f"/keys/{user.get('/keys/me')['id']}" for user in (sport, kim))
    sport.call("PATCH", own, {"sites": []}, 422)
    sport.call("PATCH", own, {"sites": ["default", "sport"]}, 404)
    sport.call("DELETE", shared, expect=403)

    listed = {key["name"]: key["sites"] for key in sport.get("/keys")["keys"]}
    assert listed == {name: ["sport"] for name in ("chief", "kim", "anna", "ben")}
    assert [each["name"] for each in sport.get("/sites")["sites"]] == ["sport"]


@on_sqlite
def test_the_installations_admin_means_default_and_reaches_every_site(site, sport):
    owner = site.admin.make_key("owner", "admin")

    assert (owner.get("/keys/me")["sites"], site.anna.get("/keys/me")["sites"]) == ([], ["default"])
    assert (owner.queue(), owner.queue(site="sport")) == (["1", "2", "3"], ["1", "4"])
    owner.get("/queue", 404, site="kultur")
    owner.post("/sites", 409, name="sport")
    owner.post("/keys", 404, name="lou", role="client", sites=["kultur"])
    owner.post("/keys", 422, name="lou", role="client", sites=["default", "sport"])
    owner.post("/keys", 409, name="chief", role="admin")


@on_sqlite
def test_a_key_that_loses_a_site_loses_its_claims_there(site, sport, kim):
    kim.claim(limit=2)

    site.admin.call("PATCH", f"/keys/{kim.get('/keys/me')['id']}", {"sites": ["default"]})

    eventually(lambda: sport.read("1")["claim"] is None)
    assert kim.read("1")["claim"]["holder"] == "kim"


@on_sqlite
def test_the_metrics_show_a_key_its_own_sites(site, sport, start_replica):
    replica = start_replica()

    def metrics(user):
        return User(replica, user.secret).send("GET", "/metrics").text

    eventually(lambda: 'failing_webhooks{site="sport"}' in metrics(site.admin))

    series = [line for line in metrics(sport).splitlines() if not line.startswith("#")]
    assert 'grauzone_pending_comments{site="sport"} 2.0' in series
    assert all('site="sport"' in line for line in series)
    assert "grauzone_request_seconds" in metrics(site.admin)


@on_sqlite
def test_commands_take_a_site(site, grauzone, tmp_path):
    (tmp_path / "comments.csv").write_text(f"id,text\n1,{RUDE}\n")
    grauzone("sites", "create", "sport")
    anna = User(
        site.http, grauzone("keys", "create", "anna", "--role=moderator", "--site=sport").stdout.strip()
    )

    grauzone("import", str(tmp_path / "comments.csv"), "--site=sport")

    assert grauzone("sites", "list").stdout.split() == ["default", "sport"]
    assert (anna.queue(), site.anna.queue()) == (["1"], [])
    assert json.loads(grauzone("export", "--everything", "--site=sport").stdout)["text"] == RUDE
    for command in (
        "rescore",
        "export",
        "connect status",
        "keys list",
        "keys revoke anna",
        "keys create ben --role=moderator",
    ):
        refusal = grauzone(*command.split(), "--site=sprot", exit_code=1).output
        assert "no site 'sprot'. `grauzone sites list`" in refusal
    assert "a-z" in grauzone("sites", "create", "Sport", exit_code=2).output
    assert "platform" not in grauzone("keys", "list", "--site=sport").stdout
    assert "--site" in grauzone("keys", "revoke", "anna", exit_code=1).output
    grauzone("keys", "revoke", "anna", "--site=sport")
    assert [key["sites"] for key in site.admin.get("/keys")["keys"] if key["revoked_at"]] == [["sport"]]
