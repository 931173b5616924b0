"""Which text a comment ends up with, in whatever order its submissions arrive, and whose it is."""

from tests.sites import DOUBTFUL, HARMLESS, INSULT, THREAT

SPAM = "Kredite ohne Schufa."


def created(hour):
    return {"created_at": f"2026-05-01T{hour:02}:00:00Z"}


def edited(hour):
    return {"edited_at": f"2026-05-01T{hour:02}:00:00Z"}


def test_a_retry_never_hides_a_worse_text(site):
    histories = {
        "no times": ([(HARMLESS, {}), (THREAT, {}), (HARMLESS, {})], THREAT),
        "a threat outweighs a score": ([(INSULT, {}), (THREAT, {}), (INSULT, {})], THREAT),
        "back to the worse": ([(THREAT, {}), (HARMLESS, {}), (THREAT, {})], THREAT),
        "a real retraction": ([(THREAT, {}), (HARMLESS, {})], HARMLESS),
        "one creation": ([(HARMLESS, created(1)), (THREAT, created(1)), (HARMLESS, created(1))], THREAT),
        "one second": ([(THREAT, edited(1)), (HARMLESS, edited(1)), (THREAT, edited(1))], THREAT),
        "original after its edit": ([(THREAT, created(1) | edited(2)), (HARMLESS, created(1))], THREAT),
        "worse original after its edit": ([(HARMLESS, edited(2)), (THREAT, created(1))], HARMLESS),
        "dated by creation": ([(THREAT, created(1)), (HARMLESS, created(2)), (THREAT, created(1))], HARMLESS),
        "created before": ([(THREAT, created(2)), (HARMLESS, created(1))], THREAT),
        "off by a zone": ([(HARMLESS, created(3)), (THREAT, edited(2))], THREAT),
        "retry in another zone": ([(HARMLESS, created(1)), (THREAT, {}), (HARMLESS, created(2))], THREAT),
        "arrival is no date": ([(THREAT, {}), (HARMLESS, created(1))], HARMLESS),
        "dated revert": ([(HARMLESS, created(1)), (THREAT, {}), (HARMLESS, edited(2))], HARMLESS),
    }
    for id, (submissions, expected) in histories.items():
        for text, times in submissions:
            comment = site.platform.submit(id, text, **times)
        assert comment["text"] == expected, id


def test_a_rejected_text_counts_as_worse_whatever_it_scores(site):
    site.platform.submit_all({"retry": DOUBTFUL, "revert": SPAM})
    site.anna.decide("revert", "reject")
    site.platform.submit_all({"retry": SPAM, "revert": DOUBTFUL})
    site.anna.decide("retry", "reject", 2)
    site.anna.decide("revert", "approve", 3)

    again = site.platform.submit_all({"retry": DOUBTFUL, "revert": SPAM})

    assert [(comment["text"], comment["status"]) for comment in again] == [
        (SPAM, "rejected"),
        (SPAM, "pending"),
    ]


def test_importing_again_undoes_no_edit_and_counts_the_real_ones(site, grauzone):
    file = f"id;text\n1;{HARMLESS}\n2;{INSULT}\n3;{HARMLESS}\n"
    assert "Edits of known ones: 0." in grauzone("import", input=file).stdout
    site.platform.submit_all({"1": THREAT, "2": HARMLESS})
    decided = [site.anna.decide("1", "reject", 2), site.anna.decide("2", "approve", 2)]

    result = grauzone("import", input=file.replace(f"3;{HARMLESS}", f"3;{INSULT}"))

    assert [site.anna.read("1"), site.anna.read("2")] == decided
    assert "Edits of known ones: 1." in result.stdout


def test_an_id_with_another_author_is_refused(site):
    annas = site.platform.submit("1", HARMLESS, author="anna")
    batch = [
        {"id": id, "text": text, "author": author}
        for id, text, author in [("2", HARMLESS, "kim"), ("1", HARMLESS, "carl"), ("2", THREAT, "carl")]
    ]

    refusal = site.platform.submit("1", THREAT, 409, author="carl")
    errors = site.platform.post("/queue/comments/batch", 409, comments=batch)["errors"]

    assert refusal["cause"] == "author"
    assert "anna" not in str(refusal)
    assert [error["location"] for error in errors] == ["body.comments.1.id", "body.comments.2.id"]
    assert site.platform.read("1") == annas
    assert site.anna.queue() == ["1"]


def test_an_import_names_the_rows_with_anothers_id_and_takes_the_rest(site, grauzone):
    site.platform.submit("1", HARMLESS, author="anna")
    file = f"id;author;text\n2;kim;{HARMLESS}\n1;carl;{THREAT}\n2;lou;{HARMLESS}\n"

    result = grauzone("import", input=file, exit_code=1)

    assert "line 3: a comment by another author has the id '1'" in result.stderr
    assert "line 4: an earlier row has the id '2'" in result.stderr
    assert "Imported 1 comments" in result.stdout
    assert (site.platform.read("1")["text"], site.platform.read("2")["author"]) == (HARMLESS, "kim")
