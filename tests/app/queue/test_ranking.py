import shutil

import pytest

from app.errors import Unprocessable
from app.queue import rescore
from app.queue.ranking import pages
from tests.sites import DOUBTFUL, GREY, HARMLESS, HATEFUL, INSULT, RUDE, THREAT, User, eventually, ids
from tests.word_filters import write_word_filter

TEXTS = {"harmless": HARMLESS, "rude": RUDE, "grey": GREY, "threat": THREAT, "insult": INSULT}


def test_orders(site):
    site.platform.submit_all(TEXTS)
    site.platform.submit("old and rude", RUDE, created_at="2020-01-01T00:00:00Z")

    assert site.anna.queue() == ["threat", "insult", "old and rude", "rude", "grey", "harmless"]
    assert site.anna.queue(filter="left") == ["threat", "insult", "grey", "old and rude", "rude", "harmless"]
    assert site.anna.queue(order="grey_zone", filter="right")[:3] == ["grey", "threat", "insult"]
    assert (
        site.anna.queue(order="oldest") == site.anna.queue(order="newest")[::-1] == ["old and rude", *TEXTS]
    )
    assert site.admin.make_key("links", "moderator", filter="left").queue() == site.anna.queue(filter="left")
    assert site.anna.get("/queue", 422, filter="mild")["filters"] == ["neutral", "left", "right"]


def test_narrowing(site):
    site.platform.submit_all(TEXTS, thread="first", author="kim")
    site.platform.submit_all(
        {"hateful": HATEFUL, "street": "100% ÜBLE Straße"}, thread="second", author="kim"
    )
    site.platform.submit("doubtful", DOUBTFUL, thread="second", author="lou")
    site.anna.decide("insult", "reject")

    for query, expected in [
        ({"status": "rejected"}, ["insult"]),
        ({"status": "approved"}, []),
        ({"thread": "second"}, ["hateful", "doubtful", "street"]),
        ({"thread": "second", "author": "kim", "order": "newest"}, ["street", "hateful"]),
        ({"category": "insult", "status": "all"}, ["insult", "rude"]),
        ({"category": "threat"}, ["threat"]),
        ({"min_score": 9 / 16, "max_score": 12 / 16}, ["rude", "grey"]),
        ({"text": "üble STRASSE"}, ["street"]),
        ({"text": "%"}, ["street"]),
        ({"text": "_\0"}, []),
    ]:
        assert site.anna.queue(**query) == expected, query
    record = site.anna.get("/queue/context", id="rude")["author_record"]
    assert record == {"pending": 5, "approved": 0, "rejected": 1}


def test_pages_neither_skip_nor_repeat_while_the_queue_changes(site):
    site.platform.submit_all({f"{name} {copy}": text for copy in range(3) for name, text in TEXTS.items()})

    for order in ("priority", "grey_zone", "oldest", "newest"):
        before, shown = site.anna.queue(order=order, status="all", limit=200), []
        for page in site.anna.pages("/queue", "comments", order=order, status="all", limit=7):
            shown += ids(page)
            site.ben.decide_all("reject", page[-1:])
            site.platform.submit(f"{order} {len(shown)}", INSULT)
        assert [id for id in shown if id in before] == before


def test_a_cursor_from_elsewhere_is_refused(site):
    site.platform.submit_all(TEXTS)
    cursor = site.anna.get("/queue", limit=1)["next_cursor"]

    site.anna.get("/queue", 422, cursor=cursor, order="oldest")
    site.anna.get("/queue", 422, cursor=cursor, filter="left")
    site.anna.get("/queue", 422, cursor="ü")
    site.anna.get("/queue/log", 422, cursor=cursor)
    site.anna.get("/queue", 422, limit=201)


@pytest.fixture
def retrained(word_filters, tmp_path):
    shutil.copytree(word_filters, tmp_path / "filters")
    write_word_filter(tmp_path / "filters" / "neutral", gutmenschen=14, dumm=3)
    return tmp_path / "filters"


def test_rescoring_ranks_pending_comments_again_and_changes_nothing_else(site, grauzone, retrained):
    site.platform.submit_all({"rude": RUDE, "grey": GREY, "decided": RUDE})
    site.anna.decide("decided", "approve")
    (claimed,) = site.anna.claim()

    assert "again: 2" in grauzone("rescore", filters_dir=retrained).output

    assert site.anna.queue() == site.anna.queue(order="grey_zone") == ["grey", "rude"]
    rude = site.anna.read("rude")
    assert (rude["score"], rude["revision"], rude["claim"]) == (3 / 16, 1, claimed["claim"])
    assert site.anna.read("decided")["score"] == 12 / 16
    assert "again: 1" in grauzone("rescore", "--decided", filters_dir=retrained).output
    assert site.anna.queue(status="approved", max_score=0.2) == ["decided"]


def test_rescoring_does_not_give_an_edit_the_old_texts_score(site, grauzone, retrained, monkeypatch):
    site.platform.submit("1", HARMLESS)
    assess = rescore.assess

    async def assess_during_an_edit(*arguments):
        site.platform.submit("1", INSULT)
        return await assess(*arguments)

    monkeypatch.setattr(rescore, "assess", assess_during_an_edit)
    grauzone("rescore", filters_dir=retrained)

    assert site.anna.read("1")["score"] == 15 / 16


def reject_by_feedback(site, text):
    site.send_feedback(text=text, value=1, client_token=text)


def agreement_of(user, name):
    (found,) = (row for row in user.get("/queue/statistics")["filters"] if row["filter"] == name)
    return found["decisions"], found["agreement"]


def test_rescoring_the_decided_takes_feedback_too(site, grauzone, retrained):
    reject_by_feedback(site, RUDE)

    assert "again: 0" in grauzone("rescore", filters_dir=retrained).output
    assert agreement_of(site.anna, "neutral") == (1, 1)
    assert "again: 1" in grauzone("rescore", "--decided", filters_dir=retrained).output
    assert agreement_of(site.anna, "neutral") == (1, 0)
    assert "again: 0" in grauzone("rescore", "--decided", filters_dir=retrained).output


def test_rescoring_does_not_bring_erased_feedback_back(site, grauzone, retrained, monkeypatch):
    reject_by_feedback(site, RUDE)
    assess = rescore.assess

    async def assess_during_an_erasure(*arguments):
        site.admin.post("/queue/erasures", client_token=RUDE)
        return await assess(*arguments)

    monkeypatch.setattr(rescore, "assess", assess_during_an_erasure)
    grauzone("rescore", "--decided", filters_dir=retrained)

    assert agreement_of(site.anna, "neutral") == (0, None)


def test_a_new_ranking_filter_is_soon_judged_by_earlier_feedback(site, start_replica):
    reject_by_feedback(site, HARMLESS)

    anna = User(start_replica(ranking_filters="mild, neutral"), site.anna.secret)

    eventually(lambda: agreement_of(anna, "mild") == (1, 0))


def test_a_new_ranking_filter_soon_ranks_what_was_there_before(site, start_replica):
    site.platform.submit_all({"rude": RUDE, "grey": GREY})

    anna = User(start_replica(ranking_filters="mild, neutral"), site.anna.secret)

    eventually(lambda: anna.queue(filter="mild") == ["grey", "rude"])
    assert anna.get("/queue/settings")["ranking_filters"] == ["mild", "neutral"]
    with pytest.raises(Unprocessable, match="lefft"):
        start_replica(ranking_filters="lefft")


def test_finding_counting_and_looking_up(site, monkeypatch):
    site.platform.submit_all(TEXTS)
    site.anna.decide("rude", "reject")
    site.admin.post("/queue/erasures", id="grey")

    assert site.anna.queue(comment="rude") == []
    assert site.anna.queue(comment="rude", status="all") == ["rude"]
    assert site.anna.get("/queue/count", status="all", min_score=0.7) == {"count": 2, "more": False}
    monkeypatch.setattr(pages, "MAX_BATCH_SIZE", 2)
    assert site.anna.get("/queue/count") == {"count": 2, "more": True}
    found = site.anna.post("/queue/lookup", ids=["grey", "rude", "unknown"])["comments"]
    assert [(comment["id"], comment["text"]) for comment in found] == [("rude", RUDE), ("grey", "")]
    site.platform.post("/queue/lookup", 403, ids=["rude"])
