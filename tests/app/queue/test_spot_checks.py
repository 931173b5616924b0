import random

import pytest

from tests.sites import DOUBTFUL, HARMLESS, INSULT, ids, path_of


@pytest.fixture
def automatic(site):
    return site.admin.make_key("automatic", "client", approve_below=0.1, reject_above=0.9)


def test_a_spot_check_is_published_at_once_and_waits_for_a_person_too(site, automatic):
    site.admin.set_policy(spot_check_share=1)
    comments = automatic.submit_all({"a": HARMLESS, "b": DOUBTFUL, "c": INSULT, "d": HARMLESS})
    assert [comment["status"] for comment in comments] == ["approved", "pending", "rejected", "approved"]
    assert len(automatic.events()) == 3
    assert site.anna.get("/queue/backlog")["spot_checks"] == 3
    assert ids(site.anna.claim(limit=9)) == ["c", "a", "d", "b"]

    assert site.anna.decide("a", "reject", revision=2)["status"] == "rejected"
    assert not site.anna.decide("c", "reject", revision=2)["decision"]["automatic"]
    automatic.post(f"{path_of('d')}/sync", status="withdrawn")
    assert site.anna.queue() == ["b"]


def test_it_delays_no_erasure(site, automatic):
    site.admin.set_policy(spot_check_share=1)
    automatic.submit("a")
    site.admin.post("/queue/erasures", id="a")
    automatic.read("a", 410)
    assert site.anna.queue() == []


def test_two_in_a_hundred_by_default(start_replica):
    assert start_replica(spot_check_share=None).app.state.sites.defaults.spot_check_share == 0.02


def test_estimates_weight_them_and_count_nothing_while_they_are_skipped(site, automatic):
    """A third of all rejections are harmless to the filter, and people see those only as spot checks."""
    site.admin.set_policy(spot_check_share=0.25)
    random.seed(0)
    comments = automatic.submit_all(
        {f"{at}": f"{HARMLESS if at < 300 else DOUBTFUL} {at}" for at in range(500)}
    )
    checks = [comment for comment in comments if comment["under_review"]]
    assert 55 < len(checks) < 95

    def savings():
        return site.anna.get("/queue/statistics/savings", miss_rate=0.2)["filters"][0]

    site.anna.decide_all("reject", comments[300:])
    assert savings()["rejections"] == 0
    site.anna.decide_all("reject", checks[:25])
    site.anna.decide_all("approve", checks[25:])
    assert savings()["rejections"] == 200 * 0.25 + 25
    assert savings()["recommended"]["saved"]["value"] == 0
