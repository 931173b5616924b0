import pytest

from app.access.service import COMMAND_LINE
from app.queue.claims.schemas import ClaimRequest
from app.queue.claims.service import claim
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import PageRequest
from tests.sites import GREY, HARMLESS, INSULT, THREAT


def count_steps(site, work, *arguments):
    """Of SQLite's virtual machine: unlike a time, the same on every run."""
    steps, default = [], site.open()
    with site.database.writing() as connection:
        sqlite = connection.connection.driver_connection
        sqlite.set_progress_handler(lambda: steps.append(1), 1)
        work([default.scope(connection)], *arguments, {"default": "left"})
        sqlite.set_progress_handler(None, 1)
    return len(steps)


def work_done(site):
    steps = {"claim": count_steps(site, claim, COMMAND_LINE, ClaimRequest())}
    for order in ("priority", "grey_zone", "oldest", "newest"):
        for narrowing in ({}, {"status": "all"}, {"thread": "first"}, {"author": "kim"}):
            query = {"order": order, "limit": 3, "filter": "left", **narrowing}
            cursor = site.anna.get("/queue", **query, max_score=0.1)["next_cursor"]
            for depth, place in (("first", None), ("deep", cursor)):
                request = PageRequest(**query, cursor=place)
                steps[depth, *query.values()] = count_steps(site, read_page, request)
    return steps


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_pages_and_claims_take_no_more_work_in_a_longer_queue_or_beside_another_site(site):
    texts = [HARMLESS, GREY, INSULT]
    site.platform.submit_all({f"a{n}": texts[n % 3] for n in range(20)}, thread="first", author="kim")
    short = work_done(site)

    site.platform.submit_all({f"b{n}": texts[n % 3] for n in range(600)}, thread="second", author="lou")
    site.admin.post("/sites", 201, name="sport")
    sport = site.admin.make_key("sport", "client", sites=["sport"])
    for ahead in ("2001-01-01T00:00:00Z", "2999-01-01T00:00:00Z"):
        threats = {f"{ahead} {n}": THREAT for n in range(150)}
        sport.submit_all(threats, thread="first", author="kim", created_at=ahead)

    assert {case: steps for case, steps in work_done(site).items() if steps > 2 * short[case]} == {}
