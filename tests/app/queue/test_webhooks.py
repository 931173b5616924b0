from datetime import datetime, timedelta
from email.utils import format_datetime

import pytest

from app.queue import endpoints
from app.queue.outbox import repository as outbox
from app.queue.outbox import retries
from app.queue.webhooks.dispatcher import Dispatcher
from tests.certificates import make_certificate
from tests.receivers import receiving_webhooks
from tests.servers import TIMEOUT
from tests.sites import HARMLESS, INSULT, eventually


@pytest.fixture(autouse=True)
def no_polling(monkeypatch):
    """Each test says when the outbox is emptied."""
    monkeypatch.setattr(endpoints, "POLL_SECONDS", 10**6)


@pytest.fixture
def receiver(site):
    with receiving_webhooks(site.admin) as receiver:
        site.platform.submit("1", HARMLESS)
        site.anna.decide("1", "approve")
        yield receiver


@pytest.fixture
def dispatcher(site):
    dispatcher = Dispatcher(site.database, TIMEOUT)
    yield dispatcher
    site.run(dispatcher.close)


def failures(site):
    return site.admin.get("/queue/webhook/failures")["failures"]


def test_an_event_arrives_signed_and_as_in_the_feed(site, receiver, dispatcher):
    site.run(dispatcher.send_due)
    site.run(dispatcher.send_due)

    (event,) = site.platform.events()
    assert receiver.events == [event | {"header_id": event["id"], "path": "/hook"}]
    assert HARMLESS not in str(event)
    assert site.admin.get("/queue/webhook")["waiting"] == 0


def test_an_answer_arrives_although_its_event_was_replaced(site, receiver, dispatcher):
    receipt = site.platform.give_notice("1")
    site.anna.decide("1", "approve", 3)
    site.platform.submit("1", INSULT)

    site.run(dispatcher.send_due)

    (event,) = receiver.events
    (answer,) = event["data"]["answers"]
    assert (event["type"], answer["case"], answer["outcome"]) == ("comment.pending", receipt["id"], "kept")


def test_a_failure_is_shown_and_replayed_and_no_redirect_followed(site, receiver, dispatcher):
    receiver.status = 307
    site.run(dispatcher.send_due)

    (failure,) = failures(site)
    assert (failure["comment"], failure["error"], failure["attempts"]) == ("1", "HTTP 307", 1)
    assert failure["next_attempt_at"] > failure["attempted_at"]
    receiver.status = 200
    assert site.admin.post("/queue/webhook/replay", events=[failure["event"] + 1]) == {"replayed": 0}
    assert site.admin.post("/queue/webhook/replay", events=[failure["event"]]) == {"replayed": 1}
    site.run(dispatcher.send_due)
    first, second = receiver.events
    assert first == second
    assert failures(site) == []


def test_over_https_an_event_goes_to_a_trusted_receiver_only_and_is_retried_for_three_days(
    site, dispatcher, monkeypatch, tmp_path
):
    certificate = make_certificate(tmp_path)
    with receiving_webhooks(site.admin, certificate) as receiver:
        receiver.status = 500
        site.platform.submit("1", HARMLESS)
        site.anna.decide("1", "approve")
        site.run(dispatcher.send_due)
        assert (receiver.events, failures(site)[0]["error"]) == ([], "ConnectError")

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
        trusting = Dispatcher(site.database, TIMEOUT)
        start = outbox.now()
        for hours in range(0, 24 * 8, 6):
            monkeypatch.setattr(outbox, "now", lambda hours=hours: start + timedelta(hours=hours))
            site.run(trusting.send_due)
        (failure,) = failures(site)
        assert (len(receiver.events), failure["attempts"], failure["next_attempt_at"]) == (10, 11, None)

        receiver.status = 204
        site.admin.post("/queue/webhook/replay")
        site.run(trusting.send_due)
        site.run(trusting.close)
    assert receiver.events == [receiver.events[0]] * 11
    assert site.admin.get("/queue/webhook")["waiting"] == 0
    assert timedelta(days=3) <= sum(retries._PAUSES, timedelta()) < timedelta(days=4)


def test_a_superseded_approval_is_never_sent_again(site, receiver, dispatcher):
    receiver.status = 500
    site.run(dispatcher.send_due)
    site.platform.submit("1", INSULT)
    site.anna.decide("1", "reject", 3)
    receiver.status = 200

    site.admin.post("/queue/webhook/replay")
    site.run(dispatcher.send_due)

    assert receiver.received() == [("1", "approved", 2), ("1", "rejected", 4)]
    assert site.admin.get("/queue/webhook")["waiting"] == 0


def test_a_newer_event_waits_for_the_one_in_flight_and_is_not_lost_with_it(site, receiver, dispatcher):
    receiver.answering.clear()
    sending = site.http.portal.start_task_soon(dispatcher.send_due)
    eventually(lambda: receiver.events)

    site.ben.decide("1", "reject", 2)
    assert not site.run(site.database.read, outbox.sites_with_due_events)
    receiver.answering.set()
    sending.result()

    assert receiver.received() == [("1", "approved", 2), ("1", "rejected", 3)]


def test_410_holds_events_back_until_the_address_is_set_again(site, receiver, dispatcher):
    receiver.status = 410
    site.run(dispatcher.send_due)
    site.platform.submit("2", INSULT)
    site.anna.decide("2", "reject")
    site.run(dispatcher.send_due)

    state = site.admin.get("/queue/webhook")
    assert (state["disabled"], state["waiting"], state["failing"], len(receiver.events)) == (True, 2, 1, 1)
    receiver.status = 200
    assert site.admin.call("PUT", "/queue/webhook", {"url": receiver.url})["secret"] == receiver.secret
    site.run(dispatcher.send_due)
    assert sorted(receiver.received()[1:]) == [("1", "approved", 2), ("2", "rejected", 2)]


def test_a_platform_that_does_not_answer_is_a_failure(site, receiver):
    receiver.answering.clear()
    impatient = Dispatcher(site.database, 0.2)

    site.run(impatient.send_due)
    site.run(impatient.close)

    assert [failure["error"] for failure in failures(site)] == ["no answer within 0.2 s"]


def test_events_that_hang_do_not_hold_up_the_others(site, receiver, dispatcher):
    receiver.answering.clear()
    receiver.hangs_on = lambda id: id.startswith("hangs")
    texts = {f"{kind} {number}": HARMLESS for number in range(20) for kind in ("hangs", "quick")}
    site.anna.decide_all("approve", site.platform.submit_all(texts))

    sending = site.http.portal.start_task_soon(dispatcher.send_due)
    eventually(lambda: site.admin.get("/queue/webhook")["waiting"] == 20)

    assert failures(site) == []
    receiver.answering.set()
    sending.result()
    assert len(receiver.events) == 41


def test_pauses_vary_and_are_as_long_as_the_platform_asks(site, receiver, dispatcher):
    site.anna.decide_all("approve", site.platform.submit_all({"2": HARMLESS, "3": HARMLESS}))
    receiver.status = 429
    in_an_hour = format_datetime(outbox.now() + timedelta(hours=1), usegmt=True)

    for header, seconds in ((None, 5), ("bald", 5), ("600", 600), (in_an_hour, 3_500), ("99999999", 86_400)):
        receiver.retry_after = header
        site.admin.post("/queue/webhook/replay")
        site.run(dispatcher.send_due)
        pauses = {
            datetime.fromisoformat(failure["next_attempt_at"])
            - datetime.fromisoformat(failure["attempted_at"])
            for failure in failures(site)
        }
        assert len(pauses) == 3
        assert all(seconds <= pause.total_seconds() <= 1.25 * seconds for pause in pauses), header


def test_events_wait_for_the_address_that_follows_a_removed_one(site, receiver, dispatcher):
    receiver.status = 500
    site.run(dispatcher.send_due)

    removed = site.admin.call("DELETE", "/queue/webhook")
    site.platform.submit("2", INSULT)
    site.anna.decide("2", "reject")
    site.run(dispatcher.send_due)

    assert removed == {"url": None, "secret": None, "disabled": False, "waiting": 1, "failing": 0}
    assert len(receiver.events) == 1
    receiver.status = 200
    receiver.secret = site.admin.call("PUT", "/queue/webhook", {"url": receiver.url})["secret"]
    site.run(dispatcher.send_due)
    assert sorted(receiver.received()[1:]) == [("1", "approved", 2), ("2", "rejected", 2)]


def test_the_address_is_checked_and_can_be_removed_with_its_events(site, receiver):
    for body in (
        {"url": "ftp://forum.invalid"},
        {"url": "forum"},
        {"url": receiver.url, "secret": "whsec_YQ=="},
    ):
        site.admin.call("PUT", "/queue/webhook", body, 422)

    site.admin.call("DELETE", "/queue/webhook", discard=True)
    site.ben.decide("1", "reject", 2)

    state = site.admin.get("/queue/webhook")
    assert (state["url"], state["secret"], state["waiting"]) == (None, None, 0)
