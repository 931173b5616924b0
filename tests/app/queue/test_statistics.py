from tests.sites import DOUBTFUL, GREY, HARMLESS, INSULT, RUDE, THREAT, User, eventually


def test_an_empty_queue_has_no_wait_and_no_agreement(site):
    statistics = site.anna.get("/queue/statistics")

    assert (statistics["backlog"], statistics["oldest_wait_seconds"], statistics["moderators"]) == (
        0,
        None,
        [],
    )
    assert statistics["filters"][0]["agreement"] is None


def test_agreement_shows_which_filter_fits_the_moderators(site):
    site.platform.submit_all(
        {"grey": GREY, "insult": INSULT, "doubtful": DOUBTFUL, "undone": RUDE, "open": THREAT}
    )
    site.admin.make_key("forum", "client", reject_above=0.9).submit("automatic", INSULT)
    site.anna.decide("grey", "approve")
    site.anna.decide("insult", "reject")
    site.ben.decide("doubtful", "reject")
    site.ben.undo(site.ben.decide("undone", "approve"))
    site.ben.claim()
    for value in (1, 0):
        site.send_feedback(text=GREY, value=value, client_token="c")

    statistics = site.anna.get("/queue/statistics")

    assert (statistics["backlog"], statistics["threats"], statistics["claimed"]) == (2, 1, 1)
    assert statistics["oldest_wait_seconds"] > 0
    assert statistics["automatic"] == {"approved": 0, "rejected": 1}
    assert statistics["moderators"] == [
        {"name": "anna", "approved": 1, "rejected": 1},
        {"name": "ben", "approved": 0, "rejected": 1},
    ]
    assert [tuple(agreement.values()) for agreement in statistics["filters"]] == [
        ("neutral", 4, 0.25, 2, 1),
        ("left", 4, 0.25, 2, 1),
        ("right", 4, 0.75, 0, 1),
    ]


def test_a_corrected_decision_counts_once(site):
    comments = site.platform.submit_all(dict.fromkeys(["corrected", "restored", "edited"], HARMLESS))
    approved = site.anna.decide_all("approve", comments)["comments"]
    site.ben.undo(site.ben.decide_all("reject", approved[:2])["comments"][1])
    site.platform.submit("edited", INSULT)
    site.ben.decide("edited", "reject", 3)

    assert site.anna.get("/queue/statistics")["moderators"] == [
        {"name": "anna", "approved": 2, "rejected": 0},
        {"name": "ben", "approved": 0, "rejected": 2},
    ]


def test_the_slider_predicts_what_thresholds_then_do(site):
    texts = dict(enumerate([HARMLESS, "", DOUBTFUL, DOUBTFUL, THREAT, GREY, RUDE, INSULT]))
    comments = site.platform.submit_all(texts)
    site.anna.decide_all("approve", comments[0::2])
    site.anna.decide_all("reject", comments[1::2])
    steps = site.anna.get("/queue/statistics/thresholds")["steps"]

    for step in (steps[percent] for percent in (0, 24, 25, 26, 75, 100)):
        threshold = step["threshold"]
        forum = site.admin.make_key(str(threshold), "client", approve_below=threshold, reject_above=threshold)
        again = forum.submit_all({f"{threshold} {id}": text for id, text in texts.items()})
        statuses = [comment["status"] for comment in again]
        assert step == {
            "threshold": threshold,
            "approved": statuses.count("approved"),
            "approved_wrongly": statuses[1::2].count("approved"),
            "rejected": statuses.count("rejected"),
            "rejected_wrongly": statuses[0::2].count("rejected"),
        }


def test_prometheus_sees_the_backlog(site, start_replica):
    site.platform.submit_all({"1": HARMLESS, "2": RUDE})
    anna = User(start_replica(), site.anna.secret)

    eventually(
        lambda: '\ngrauzone_pending_comments{site="default"} 2.0\n' in anna.send("GET", "/metrics").text
    )
