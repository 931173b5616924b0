from concurrent.futures import ThreadPoolExecutor

from app.queue.claims import service
from app.queue.claims.service import release_revoked
from tests.sites import HARMLESS, INSULT, RUDE, eventually, ids

TEXTS = {"harmless": HARMLESS, "rude": RUDE, "insult": INSULT}


def test_claims_take_the_top_comments_that_nobody_holds(site):
    site.platform.submit_all(TEXTS)

    (first,) = site.anna.call("POST", "/queue/claims")["comments"]

    assert (first["id"], first["claim"]["holder"], first["revision"]) == ("insult", "anna", 1)
    assert ids(site.ben.claim(limit=5, exclude=["rude"])) == ["harmless"]
    assert site.ben.claim(ids=["insult"]) == []
    assert ids(site.anna.claim(limit=5)) == ["rude"]
    assert ids(site.anna.get("/queue/claims")["comments"]) == ["insult", "rude"]


def test_only_its_holder_renews_or_gives_back_a_claim(site):
    site.platform.submit_all(TEXTS)
    first, _ = site.anna.claim(limit=2)

    assert site.ben.post("/queue/claims/release", ids=["rude"]) == {"released": []}
    assert site.anna.post("/queue/claims/release", ids=["rude", "unknown"]) == {"released": ["rude"]}
    assert ids(site.ben.claim()) == ["rude"]
    renewal = site.anna.post("/queue/claims/renew", ids=["insult", "rude"])
    assert (ids(renewal["comments"]), renewal["lost"]) == (["insult"], ["rude"])
    assert renewal["comments"][0]["claim"]["expires_at"] > first["claim"]["expires_at"]


def test_an_expired_claim_holds_nobody_off(site):
    site.platform.submit_all(TEXTS)
    site.admin.set_policy(claim_seconds=1e-6)
    site.anna.claim(limit=3)
    site.admin.set_policy(claim_seconds=300)

    assert site.anna.get("/queue/claims")["comments"] == []
    assert ids(site.ben.claim()) == ["insult"]
    site.ben.decide("rude", "reject")
    assert site.anna.post("/queue/claims/renew", ids=list(TEXTS))["lost"] == ["rude", "insult"]


def test_a_revoked_keys_claims_are_freed_and_no_others(site, grauzone):
    site.platform.submit_all(TEXTS)
    for user in (site.anna, site.ben, site.admin):
        user.claim()

    grauzone("keys", "revoke", "anna")

    eventually(lambda: site.ben.read("insult")["claim"] is None)
    assert ids(site.ben.claim(limit=3)) == ["insult"]
    assert ids(site.ben.get("/queue/claims")["comments"]) == ["insult", "rude"]


def test_a_key_that_replaces_a_revoked_one_keeps_its_claims(site):
    site.platform.submit_all(TEXTS)
    site.admin.call("DELETE", f"/keys/{site.anna.get('/keys/me')['id']}")
    anna = site.admin.make_key("anna", "moderator")
    anna.claim()

    site.run(release_revoked, site.state.sites)

    assert ids(anna.get("/queue/claims")["comments"]) == ["insult"]


def test_moderators_who_claim_at_the_same_time_get_different_comments(site):
    site.platform.submit_all({str(number): HARMLESS for number in range(40)})

    with ThreadPoolExecutor(8) as threads:
        claims = list(threads.map(lambda moderator: moderator.claim(limit=5), [site.anna, site.ben] * 4))

    assert sorted(int(id) for claim in claims for id in ids(claim)) == list(range(40))


def test_a_claims_search_does_not_hold_up_intake(site, monkeypatch):
    site.platform.submit_all({"1": "Ein Gruß", "2": "Ein Dank", "3": "Noch ein Gruß"})
    find = service.find_candidates

    def find_while_others_write(*arguments):
        monkeypatch.undo()
        found = find(*arguments)
        assert len(site.ben.claim(text="gruß", limit=2)) == 2
        site.platform.submit("4", "Ein später Gruß")
        return found

    monkeypatch.setattr(service, "find_candidates", find_while_others_write)

    assert [comment["id"] for comment in site.anna.claim(text="gruß")] == ["4"]
    assert site.anna.claim(text="gruß") == []
