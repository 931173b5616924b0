import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from app.db.columns import now
from app.queue.marks.service import forget_ended_marks
from app.queue.signals import preview
from app.queue.tables import anchors, marks, originals, signals
from tests.sites import DOUBTFUL, HARMLESS, INSULT, THREAT, User, ids
from tests.word_filters import OBJECTION

OFFER = "Mit dieser Methode habe ich in einer Woche 3000 Euro verdient, schreibt mir einfach eine Nachricht."
LINK = "Mehr steht auf geldsegen.de dazu."
PHONE = "Ruft ihn an: 030 23125123"


@pytest.fixture
def platform(site):
    return site.admin.make_key("automatic", "client", approve_below=0.1, reject_above=0.9)


def fate(comment):
    return comment["status"], *comment["holds"]


def ago(**length):
    return (now() - timedelta(**length)).isoformat()


def mark(site, author, mark, expect=200, **fields):
    body = {"author": author, "mark": mark, "reason": "Wirbt für Wetten", **fields}
    return site.anna.call("PUT", "/queue/marks", body, expect)


def count(site, column):
    with site.database.reading() as connection:
        return connection.scalar(select(func.count(column)))


def test_a_comment_says_why_it_waits_and_rises_below_threats(site, platform):
    quotations = {"objecting": f"> {INSULT}\n\nDas ist {OBJECTION}.", "joining": f"> {INSULT}\n\nGenau."}
    texts = {
        "plain": HARMLESS,
        "doubt": DOUBTFUL,
        "link": LINK,
        "phone": PHONE,
        "threat": THREAT,
        "sign": "👍",
    }

    replies = platform.submit_all(texts | quotations)

    assert list(map(fate, replies)) == [
        ("approved",),
        ("pending",),
        ("pending", "link"),
        ("pending", "personal_data"),
        ("pending", "threat"),
        ("pending", "no_words"),
        ("pending", "quotes_offence"),
        ("pending", "quotes_offence"),
    ]
    link = {"name": "link", "action": "hold", "start": 15, "end": 27, "facts": {"host": "geldsegen.de"}}
    assert replies[2]["signals"] == site.anna.read("link")["signals"] == [link]
    assert [id for id in site.anna.queue() if id in texts] == ["threat", "link", "phone", "doubt", "sign"]
    assert site.anna.queue(signal="link") == ["link"]
    assert ids(site.anna.claim(signal="personal_data")) == ["phone"]


def test_narrowing_goes_by_a_holds_whole_name(site):
    site.admin.set_policy(rules={"word_lists": {"own": {"entries": ["Wette"]}}})
    site.platform.submit_all({"listed": "Eine Wette", "wordless": "👍"})

    assert site.anna.queue(signal="words") == ["listed"]


def test_the_sites_rules_allow_hold_or_reject(site, platform):
    lists = {"Werbung": {"action": "reject", "entries": ["wett*"]}}
    site.admin.set_policy(
        rules={"allowed_domains": ["geldsegen.de"], "personal_data": "off", "word_lists": lists}
    )

    replies = platform.submit_all({"1": LINK, "2": PHONE, "3": "Jetzt W3tten!"})

    assert list(map(fate, replies)) == [("approved",), ("approved",), ("rejected", "words")]
    assert replies[2]["decision"]["automatic"]
    assert fate(site.platform.submit("4", "Wette")) == ("rejected", "words")


def test_an_edit_raises_its_own_signals(site, platform):
    platform.submit("1")

    assert fate(platform.submit("1", LINK)) == ("pending", "link")
    assert site.anna.read("1")["priority"] > 0.5
    edited = platform.submit("1", "Doch kein Link.")

    assert (fate(edited), edited["signals"], edited["priority"]) == (
        ("pending", "edited"),
        [],
        edited["score"],
    )
    earlier = site.anna.get("/queue/context", id="1")["earlier_texts"]
    assert [len(text["signals"]) for text in earlier] == [0, 1]


def test_the_third_copy_in_a_day_is_held_whoever_sends_it(site, platform):
    platform.submit("old", OFFER, created_at=ago(hours=25))
    texts = [OFFER, OFFER.upper(), OFFER.replace("3000", "7500")]

    replies = [platform.submit(str(index), text, author=str(index)) for index, text in enumerate(texts)]

    assert list(map(fate, replies)) == [("approved",), ("approved",), ("pending", "repeat")]
    assert replies[2]["signals"][0]["facts"] == {"copies": 3, "rejected": 0}
    assert fate(platform.submit("late", OFFER, created_at=ago(hours=2))) == ("pending", "repeat")
    assert site.anna.queue(copies_of="2", status="all", order="oldest") == ["old", "late", "0", "1", "2"]


def test_old_comments_that_are_edited_into_one_text_are_repeats(platform):
    for days in range(3):
        platform.submit(str(days), created_at=ago(days=10 * days))

    assert [fate(platform.submit(str(days), OFFER)) for days in range(3)][-1] == ("pending", "repeat")


def test_stock_replies_and_other_sites_copies_are_no_repeats(site, platform):
    site.admin.post("/sites", 201, name="sport")
    site.admin.make_key("sport", "client", sites=["sport"]).submit_all(dict.fromkeys("abc", OFFER))

    replies = platform.submit_all(dict.fromkeys("abcd", "Danke!") | {"e": OFFER}, author="kim")

    assert set(map(fate, replies)) == {("approved",)}


def test_a_copy_of_what_a_person_rejected_is_held_until_that_is_undone(site, platform):
    site.platform.submit("1", OFFER, created_at=ago(days=9))
    rejected = site.anna.decide("1", "reject")

    assert fate(platform.submit("2", f"Hallo! {OFFER}")) == ("pending", "repeat")
    site.anna.undo(rejected)
    assert fate(platform.submit("3", OFFER, created_at=ago(days=4))) == ("approved",)


def test_an_automatic_rejection_counts_against_neither_text_nor_author(platform):
    for days in range(1, 4):
        platform.submit(str(days), f"{OFFER} Idiot", author="kim", created_at=ago(days=2 * days))

    assert fate(platform.submit("new", OFFER, author="kim")) == ("approved",)


def test_two_replicas_see_the_same_repeats(site, start_replica):
    platforms = [site.platform, User(start_replica(), site.platform.secret)]

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda n: platforms[n % 2].submit(str(n), f"{OFFER} {n}"), range(12)))

    assert sorted(s["facts"]["copies"] for reply in replies for s in reply["signals"]) == list(range(3, 13))


def test_a_flood_goes_by_when_its_comments_were_written(site, platform):
    site.admin.set_policy(rules={"flood_comments": 2})
    minutes = [40, 30.5, 22, 21.5, 21, 5]
    comments = [{"id": str(m), "text": "Ja.", "author": "kim", "created_at": ago(minutes=m)} for m in minutes]

    replies = platform.post("/queue/comments/batch", comments=comments)["comments"]

    assert [reply["id"] for reply in replies if "flood" in reply["holds"]] == ["21.5", "21"]
    assert set(map(fate, platform.submit_all(dict.fromkeys("abc", "Ja.")))) == {("approved",)}


def test_an_author_who_is_often_rejected_is_held_unless_far_more_often_approved(site, platform):
    site.admin.set_policy(rules={"flood": "off"})
    for author, approved in (("kim", 9), ("lou", 10)):
        platform.submit_all({f"{author}-{n}": "Ja." for n in range(approved)}, author=author)
        site.anna.decide_all(
            "reject", site.platform.submit_all({author + n: "Nein." for n in "abc"}, author=author)
        )

    assert fate(platform.submit("1", author="kim")) == ("pending", "author")
    assert fate(platform.submit("2", author="lou")) == ("approved",)


def test_marks_hold_reject_or_lift_only_links_and_floods(site, platform):
    site.admin.set_policy(rules={"flood_comments": 1})
    for name in ("trusted", "watched", "banned"):
        mark(site, name, "watched")
        mark(site, name, name)

    assert fate(platform.submit("w", author="watched")) == ("pending", "author")
    assert fate(platform.submit("b", author="banned")) == ("rejected", "author")
    replies = platform.submit_all({"1": LINK, "2": PHONE, "3": INSULT, "4": THREAT}, author="trusted")
    assert [reply["status"] for reply in replies] == ["approved", "pending", "rejected", "pending"]
    pages = site.ben.pages("/queue/marks", "marks", limit=2)
    assert [[entry["mark"] for entry in page] for page in pages] == [["banned", "watched"], ["trusted"]]
    assert site.ben.get("/queue/context", id="b")["author_mark"]["by"] == "anna"
    platform.get("/queue/marks", 403)


def test_no_rule_rejects_imported_history(site, grauzone):
    lists = {"Werbung": {"action": "reject", "entries": ["Methode"]}}
    site.admin.set_policy(rules={"link": "reject", "word_lists": lists})
    mark(site, "kim", "banned")
    rows = [
        {"id": "banned", "text": HARMLESS, "author": "kim", "decision": "approved"},
        {"id": "link", "text": LINK, "author": "lou", "decision": "approved"},
        {"id": "undecided", "text": OFFER, "author": "lou", "decision": ""},
    ]

    grauzone("import", "--decisions", input="\n".join(map(json.dumps, rows)))

    fates = [fate(site.anna.read(row["id"])) for row in rows]
    assert fates == [("approved", "author"), ("approved", "link"), ("pending", "words")]
    assert site.platform.events() == []


def test_a_mark_ends_when_it_is_removed_or_over(site, platform, monkeypatch):
    mark(site, "kim", "banned", 422, until=ago(seconds=1))
    mark(site, "kim", "banned")
    assert site.anna.send("DELETE", "/queue/marks", author="kim").status_code == 204
    with monkeypatch.context() as patch:
        patch.setattr("app.queue.marks.service.now", lambda: now() - timedelta(days=2))
        mark(site, "lou", "banned", until=ago(days=1))

    assert [fate(platform.submit(name, author=name)) for name in ("kim", "lou")] == [("approved",)] * 2
    assert site.anna.get("/queue/marks")["marks"] == []
    site.run(forget_ended_marks, site.open())
    assert count(site, marks.c.reason) == 0


def test_export_and_erasure_cover_signals_marks_and_sketches(site):
    mark(site, "kim", "watched")
    site.platform.submit(
        "1", "Zuerst stand hier etwas ganz anderes über das Wetter von morgen.", author="kim"
    )
    site.platform.submit("1", f"{OFFER} {PHONE}", author="kim")
    site.platform.submit("2", OFFER, author="lou")
    exported = site.admin.get("/queue/author", author="kim")
    assert exported["mark"]["reason"] == "Wirbt für Wetten"
    assert exported["comments"][0]["comment"]["holds"] == ["personal_data", "author", "edited"]

    site.admin.post("/queue/erasures", author="kim")

    assert site.admin.read("1", 410)["comment"]["holds"] == ["edited"]
    assert [count(site, column) for column in (signals.c.raised, marks.c.author_digest)] == [0, 0]
    site.platform.submit("3", OFFER, author="lou")
    assert site.anna.queue(copies_of="3") == ["2", "3"]
    site.admin.post("/queue/erasures", author="lou")
    assert [count(site, column) for column in (originals.c.sketch, anchors.c.key)] == [0, 0]


def test_the_preview_shows_what_other_rules_would_have_done_and_changes_nothing(site, monkeypatch):
    monkeypatch.setattr(preview, "_STEP", 2)
    site.platform.submit("old", LINK, created_at=ago(days=40))
    site.platform.submit_all({"1": LINK, "2": f"{LINK} Ja", "3": PHONE, "4": HARMLESS})
    for id in "56":
        site.platform.submit(id, OFFER)
    site.anna.decide("1", "approve")
    site.anna.decide("6", "reject")
    rules = {"link": "reject", "personal_data": "off", "repeat_copies": 2}

    result = site.admin.post("/queue/rules/preview", rules=rules)

    assert (result["comments"], result["complete"]) == (6, True)
    assert {
        (found["before"], found["after"]): (ids(found["examples"]), found["approved"], found["rejected"])
        for found in result["differences"]
    } == {
        ("hold", "reject"): (["2", "1"], 1, 0),
        ("hold", "pass"): (["3"], 0, 0),
        ("pass", "hold"): (["6"], 0, 1),
    }
    assert fate(site.anna.read("2")) == ("pending", "link")
    monkeypatch.setattr(preview, "MOST_TRIED", 4)
    assert not site.admin.post("/queue/rules/preview", rules=rules)["complete"]


def test_statistics_count_what_became_of_each_signal(site, platform):
    platform.submit_all({"1": LINK, "2": f"{LINK} {PHONE}", "3": LINK, "4": f"{INSULT} {LINK}", "5": LINK})
    for id, action in (("1", "approve"), ("2", "reject"), ("3", "reject")):
        site.anna.decide(id, action)

    link, personal, *others = site.anna.get("/queue/statistics/signals")["signals"]

    assert link == {"name": "link", "raised": 5, "automatic": 1, "approved": 1, "rejected": 2}
    assert (personal["raised"], personal["rejected"]) == (1, 1)
    assert {other["raised"] for other in others} == {0}
    assert site.anna.get("/queue/statistics/thresholds")["steps"][50]["approved"] == 0
