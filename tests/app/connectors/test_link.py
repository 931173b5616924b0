"""Comments and decisions between Grauzone and a real WordPress."""

import pytest
from sqlalchemy import select

from app.connectors.wordpress import WordPress
from app.db.columns import metadata
from app.limits import MAX_TEXT_LENGTH
from tests.sites import DOUBTFUL, GREY, HARMLESS, INSULT, THREAT, eventually
from tests.wordpress import ARTICLE


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_comment_from_the_form_is_shown_once_approved_and_hidden_again_by_undo(blog, wordpress, site):
    blog.connect()
    number = wordpress.comment(HARMLESS)

    comment = blog.queued(number, status="pending", text=HARMLESS, thread=str(ARTICLE))
    assert comment["url"] == f"{wordpress.url}/?p={ARTICLE}#comment-{number}"
    assert HARMLESS not in wordpress.page()

    approved = blog.decide(number, "approve")
    blog.agreed(number, "approved", "approved")
    assert HARMLESS in wordpress.page()

    site.anna.undo(approved)
    blog.agreed(number, "pending", "hold")
    assert HARMLESS not in wordpress.page()
    assert [entry["action"] for entry in site.anna.get("/queue/log")["entries"]] == ["undo", "approve"]


def test_namesakes_are_told_apart_and_replies_have_parents_but_no_address_is_stored(blog, wordpress, site):
    wordpress.php("update_option('permalink_structure', '/%postname%/');")
    (published,) = wordpress.fill([GREY], "1")
    first = wordpress.comment(HARMLESS, "Anna", "anna@post.invalid", parent=published)
    again = wordpress.comment(DOUBTFUL, "Anna", "Anna@Post.invalid")
    namesake = wordpress.comment(INSULT, "Anna", "andere@post.invalid")
    careless = wordpress.comment(THREAT, "carl@post.invalid", "carl@post.invalid")
    wordpress.php("$wpdb->query(\"UPDATE $wpdb->comments SET comment_author_IP = '203.0.113.9'\");")
    blog.connect()

    authors = [blog.queued(number)["author"] for number in (first, again, namesake, careless)]

    assert authors[0] == authors[1] != authors[2]
    assert [author.partition(" #")[0] for author in authors] == ["Anna", "Anna", "Anna", "carl"]
    blog.queued(first, parent_id=f"wp-{published}", parent_text=GREY)
    with site.database.reading() as connection:
        stored = str([connection.execute(select(table)).all() for table in metadata.tables.values()])
    assert HARMLESS in stored
    assert "post.invalid" not in stored.lower()
    assert "203.0.113" not in stored


def test_a_rejection_goes_to_the_trash_or_to_spam_and_is_never_deleted(blog, wordpress, site):
    insult, spam, advert, late = wordpress.fill([INSULT, DOUBTFUL, HARMLESS, GREY])
    blog.connect()

    rejected = blog.decide(insult, "reject")
    blog.decide(spam, "reject", reason="Spam")
    blog.decide(advert, "reject", house_rule="Spam oder Werbung")
    blog.agreed(insult, "rejected", "trash")
    blog.agreed(spam, "rejected", "spam")
    blog.agreed(advert, "rejected", "spam")

    wordpress.keep_trash(False)
    blog.decide(late, "reject")
    site.anna.undo(rejected)
    blog.agreed(late, "rejected", "spam")
    blog.agreed(insult, "pending", "hold")


def test_thresholds_decide_but_never_approve_a_text_whose_end_was_cut(blog, wordpress):
    blog.connect()
    blog.set_thresholds(approve_below=0.3, reject_above=0.9)
    padding = f"{HARMLESS} " * (MAX_TEXT_LENGTH // len(HARMLESS))

    harmless, insult, long = wordpress.fill([HARMLESS, INSULT, padding + THREAT])

    assert blog.agreed(harmless, "approved", "approved")["decision"]["automatic"]
    blog.agreed(insult, "rejected", "trash")
    assert "gekürzt" in blog.agreed(long, "pending", "hold")["text"]
    wordpress.php(
        "wp_update_comment(['comment_ID' => $given[0], 'comment_content' => $given[1]]);",
        long,
        padding + THREAT[::-1],
    )
    blog.queued(long, status="pending", edits=1)


def test_a_text_that_changed_since_the_moderator_saw_it_is_not_published(blog, wordpress):
    (number,) = wordpress.fill([HARMLESS])
    blog.connect()
    blog.queued(number)

    with blog.unaware():
        blog.decide(number, "approve")
        wordpress.change(number, content=THREAT)

    blog.agreed(number, "pending", "hold", text=THREAT)
    assert wordpress.statuses_set() == []


def test_an_edit_in_the_moment_of_publishing_or_later_takes_the_comment_back(blog, wordpress, monkeypatch):
    (number,) = wordpress.fill([HARMLESS])
    move, edits = WordPress.move, [THREAT]

    async def move_after_an_edit(*arguments, **options):
        if edits:
            wordpress.change(number, content=edits.pop())
        await move(*arguments, **options)

    monkeypatch.setattr(WordPress, "move", move_after_an_edit)
    blog.connect()
    blog.decide(number, "approve")
    blog.agreed(number, "pending", "hold", text=THREAT)

    blog.decide(number, "approve")
    blog.agreed(number, "approved", "approved")
    wordpress.change(number, content=HARMLESS)
    blog.agreed(number, "pending", "hold", text=HARMLESS)


def test_what_staff_do_in_wordpress_comes_back_and_is_not_echoed(blog, wordpress, site):
    approved, trashed, spam, deleted = wordpress.fill([HARMLESS, INSULT, DOUBTFUL, GREY])
    blog.connect()
    blog.queued(deleted)

    wordpress.change(approved, status="approved")
    wordpress.rest("DELETE", f"comments/{trashed}")
    wordpress.change(spam, status="spam")
    wordpress.rest("DELETE", f"comments/{deleted}", force=1)

    decision = blog.queued(approved, status="approved")["decision"]
    assert (decision["by"], decision["automatic"]) == ("wordpress", False)
    blog.queued(trashed, status="rejected")
    assert blog.queued(spam, status="rejected")["decision"]["reason"] == "Spam"
    blog.queued(deleted, status="withdrawn")

    wordpress.change(trashed, status="untrash")
    blog.queued(trashed, status="pending")
    wordpress.rest("DELETE", f"posts/{ARTICLE}")
    blog.queued(approved, status="withdrawn")
    wordpress.php("wp_untrash_post($given[0]);", ARTICLE)
    blog.queued(approved, status="approved", decision=decision)
    blog.queued(trashed, status="pending")
    assert site.platform.events() == []


def test_when_both_sides_decide_wordpress_stands_unless_a_moderator_rejected(blog, wordpress, site):
    cases = [
        ("approve", "trash", "rejected", "trash"),
        ("approve", "approved", "approved", "approved"),
        ("reject", "approved", "rejected", "trash"),
        ("reject", "spam", "rejected", "spam"),
    ]
    *numbers, deleted = wordpress.fill([HARMLESS] * (len(cases) + 1))
    blog.connect()
    blog.queued(deleted)

    with blog.unaware():
        for number, (ours, theirs, _, _) in zip(numbers, cases, strict=True):
            blog.decide(number, ours)
            wordpress.change(number, status=theirs)
        blog.decide(deleted, "approve")
        wordpress.rest("DELETE", f"comments/{deleted}", force=1)

    for number, (_, _, here, there) in zip(numbers, cases, strict=True):
        blog.agreed(number, here, there)
    blog.queued(deleted, status="withdrawn")


def test_several_pages_of_held_comments_arrive_while_thresholds_shorten_the_list(blog, wordpress, site):
    blog.connect()
    blog.set_thresholds(reject_above=0.9)
    with blog.unaware():
        wordpress.fill(f"{INSULT if index % 20 == 0 else DOUBTFUL} {index}" for index in range(220))

    eventually(lambda: site.anna.get("/queue/statistics")["backlog"] == 209 == wordpress.count("hold"))
    assert wordpress.count("trash") == 11


def test_past_comments_come_with_their_decisions_once_and_change_nothing_there(blog, wordpress, site):
    oldest, *_ = wordpress.fill((f"{HARMLESS} {index}" for index in range(101)), "1")
    (trashed,), (spam,) = wordpress.fill([INSULT], "trash"), wordpress.fill([DOUBTFUL], "spam")
    (held,) = wordpress.fill([GREY])

    assert blog.connect(history=True)["importing"]
    eventually(lambda: not blog.status()["importing"])
    site.admin.post("/connector/history")
    eventually(lambda: not blog.status()["importing"])

    assert blog.status()["imported"] == 103
    statuses = [blog.queued(number)["status"] for number in (oldest, trashed, spam, held)]
    assert statuses == ["approved", "rejected", "rejected", "pending"]
    assert blog.queued(oldest)["created_at"].startswith("2024-05-01")
    assert site.platform.events() == wordpress.statuses_set() == []

    blog.decide(oldest, "reject")
    blog.agreed(oldest, "rejected", "trash")
