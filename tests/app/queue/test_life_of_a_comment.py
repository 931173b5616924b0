"""Any sequence of things that can happen to a comment, against a model that fits on a page."""

import itertools
from collections import Counter
from datetime import UTC, datetime, timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.sites import HARMLESS, INSULT, RUDE, path_of

moderators = st.sampled_from(["anna", "ben"])
revisions_behind = st.sampled_from([0, 0, 1])
STATUS = {"approve": "approved", "reject": "rejected"}


class Life(RuleBasedStateMachine):
    def __init__(self, site, id):
        super().__init__()
        self.site, self.id = site, id
        self.text, self.revision, self.holder, self.erased = HARMLESS, 1, None, False
        self.decisions, self.reporters, self.events, self.last_change = [], set(), [], None
        self.clock, self.reporters_of_text, self.reopenings = itertools.count(), set(), Counter()
        site.platform.submit(id, HARMLESS, thread=id)

    @property
    def status(self):
        return self.decisions[-1] if self.decisions else "pending"

    def advance(self, decisions, change=None):
        announced = decisions != self.decisions
        self.decisions, self.last_change = decisions, change
        self.revision += 1
        if announced:
            self.events.append((self.status, self.revision))

    @rule(text=st.sampled_from([HARMLESS, RUDE, INSULT]))
    def submit(self, text):
        edited_at = datetime(2026, 5, 1, tzinfo=UTC) + timedelta(seconds=next(self.clock))
        self.site.platform.submit(self.id, text, 410 if self.erased else 200, edited_at=edited_at.isoformat())
        if text != self.text and not self.erased:
            self.text, self.reporters_of_text = text, set()
            self.advance([])

    @rule(reporter=st.sampled_from(["kim", "lou"]))
    def report(self, reporter):
        self.site.platform.report(self.id, reporter, 410 if self.erased else 200)
        if reporter not in self.reporters_of_text and not self.erased:
            self.reporters_of_text.add(reporter)
            self.reporters.add(reporter)
            if self.status == "approved" and self.reopenings[reporter] < 3:
                self.reopenings[reporter] += 1
                self.advance([])

    @rule(name=moderators)
    def claim(self, name):
        free = self.status == "pending" and not self.holder and not self.erased
        assert len(getattr(self.site, name).claim(thread=self.id)) == free
        self.holder = name if free else self.holder

    @rule(name=moderators)
    def release(self, name):
        getattr(self.site, name).post("/queue/claims/release", ids=[self.id])
        self.holder = None if self.holder == name else self.holder

    @rule(name=moderators, action=st.sampled_from(list(STATUS)), behind=revisions_behind)
    def decide(self, name, action, behind):
        repeated = self.last_change == (name, action)
        refused = not repeated and (behind or self.holder not in (None, name))
        expected = 410 if self.erased else 409 if refused else 200
        getattr(self.site, name).decide(self.id, action, self.revision - behind, expected)
        if expected == 200 and not repeated:
            self.holder = None
            self.advance([*self.decisions, STATUS[action]], (name, action))

    @rule(name=moderators, behind=revisions_behind)
    def undo(self, name, behind):
        possible = bool(self.decisions) and not behind and not self.erased
        repeated = bool(behind) and self.last_change == (name, "undo")
        outcome = getattr(self.site, name).undo({"id": self.id, "revision": self.revision - behind})
        assert len(outcome["comments"]) == (possible or repeated)
        if possible:
            self.advance(self.decisions[:-1], (name, "undo"))

    @precondition(lambda self: self.revision > 3)
    @rule()
    def erase(self):
        self.site.admin.call("DELETE", path_of(self.id))
        if not self.erased:
            self.text, self.holder, self.erased = "", None, True
            self.advance(self.decisions)

    @invariant()
    def the_comment_is_as_modelled(self):
        reply = self.site.anna.read(self.id, 410 if self.erased else 200)
        comment = reply.get("comment", reply)
        assert (comment["text"], comment["status"], comment["revision"]) == (
            self.text,
            self.status,
            self.revision,
        )
        assert (comment["claim"] or {}).get("holder") == self.holder
        assert comment["reports"] == len(self.reporters)

    def teardown(self):
        assert (self.id in self.site.anna.queue(status=self.status, limit=200)) != self.erased
        entries = self.site.anna.get("/queue/log", comment=self.id)["entries"]
        assert [entry["revision"] for entry in entries] == list(range(self.revision, 1, -1))
        events = [event["data"] for event in self.site.platform.events() if event["data"]["id"] == self.id]
        assert [(event["status"], event["revision"]) for event in events] == self.events


def test_the_life_of_a_comment(site):
    names = map(str, itertools.count())
    run_state_machine_as_test(
        lambda: Life(site, next(names)), settings=settings(max_examples=12, stateful_step_count=20)
    )
