from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sites import GREY, HARMLESS, RUDE, User, eventually

POLICY = "/sites/default/policy"
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def test_a_change_holds_at_once_on_every_replica_and_is_logged(site, start_replica):
    anna = User(start_replica(), site.anna.secret)
    assert anna.get("/queue/settings")["claim_seconds"] == 300

    site.admin.set_policy(claim_seconds=60)
    changed = site.admin.call("PUT", POLICY, {"revision": 1, "retention_days": 90})

    assert anna.get(POLICY) == changed
    assert (changed["revision"], changed["claim_seconds"], changed["retention_days"]) == (2, 60, 90)
    entries = site.admin.get(f"{POLICY}/log")["entries"]
    assert [(entry["actor"], entry["changes"]) for entry in entries] == [
        ("GRAUZONE_ADMIN_KEY", [{"field": "retention_days", "before": None, "after": 90}]),
        ("GRAUZONE_ADMIN_KEY", [{"field": "claim_seconds", "before": 300, "after": 60}]),
    ]
    assert site.admin.get(f"{POLICY}/log", before=2)["entries"] == entries[1:]
    anna.call("PUT", POLICY, changed, 403)


def test_of_admins_who_read_the_same_revision_one_succeeds(site):
    def put(seconds):
        return site.admin.send("PUT", POLICY, {"revision": 0, "claim_seconds": seconds})

    with ThreadPoolExecutor(4) as threads:
        won, *lost = sorted(threads.map(put, [10, 20, 30, 40]), key=lambda reply: reply.status_code)

    assert [(reply.status_code, reply.json()["policy"]) for reply in lost] == [(409, won.json())] * 3
    assert put(won.json()["claim_seconds"]).json() == won.json()


@on_sqlite
def test_a_bad_policy_changes_nothing(site):
    for fields in (
        {"ranking_filters": ["lefft"]},
        {"ranking_filters": []},
        {"claim_seconds": 0},
        {"claims": 1},
    ):
        site.admin.call("PUT", POLICY, {"revision": 0, **fields}, 422)

    assert site.admin.get(POLICY)["revision"] == 0


@on_sqlite
def test_the_variables_are_the_defaults_of_what_a_site_has_not_set(site, start_replica):
    site.admin.set_policy(claim_seconds=60, ranking_filters=["mild"])

    restarted = User(start_replica(claim_seconds=10, retention_days=7, filters_dir=None), site.admin.secret)

    policy = restarted.get(POLICY)
    assert (policy["claim_seconds"], policy["retention_days"]) == (60, 7)
    assert policy["ranking_filters"] == ["neutral", "left", "right"], "mild's folder is gone"
    assert restarted.set_policy(retention_days=None)["retention_days"] is None
    assert restarted.get(POLICY)["retention_days"] is None


@on_sqlite
def test_a_new_ranking_filter_needs_no_restart_and_leaves_the_grey_zone_alone(site):
    site.platform.submit_all({"rude": RUDE, "grey": GREY})

    site.admin.set_policy(ranking_filters=["mild"])

    eventually(lambda: site.anna.queue() == ["grey", "rude"])
    assert site.anna.read("grey")["grey_zone"]
    assert site.platform.submit("later", GREY)["grey_zone"]


@on_sqlite
def test_retention_starts_without_a_restart_and_on_its_own_site_alone(site):
    site.admin.post("/sites", 201, name="sport")
    sport = site.admin.make_key("sport", "admin", sites=["sport"])
    for admin in (site.admin, sport):
        admin.submit("1")
        admin.decide("1", "approve")

    sport.set_policy("sport", retention_days=1e-9)

    eventually(lambda: sport.send("GET", "/queue/comments/1").status_code == 410)
    assert site.admin.read("1")["text"] == HARMLESS


@on_sqlite
def test_a_site_can_keep_moderators_counts_from_each_other(site):
    for moderator in (site.anna, site.ben):
        moderator.decide(site.platform.submit(moderator.secret)["id"], "approve")

    def counted(user):
        return [tally["name"] for tally in user.get("/queue/statistics")["moderators"]]

    assert counted(site.anna) == ["anna", "ben"]
    site.admin.set_policy(moderators_see_counts=False)
    assert (counted(site.anna), counted(site.admin)) == (["anna"], ["anna", "ben"])
