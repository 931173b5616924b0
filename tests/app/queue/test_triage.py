from typing import get_args

import pytest

from app.queue.triage import DOUBTS, SIGNALS, Automation, Hold, triage
from app.signals.signal import Signal

THRESHOLDS = Automation(approve_below=0.1, reject_above=0.9)


@pytest.mark.parametrize(("score", "action"), [(0, "approve"), (0.1, None), (0.9, None), (1, "reject")])
def test_thresholds_decide_only_where_a_key_has_them(score, action):
    assert triage(score, (), 0, THRESHOLDS).action == action
    assert triage(score, (), 0).action is None


def test_any_hold_or_report_bars_approval():
    assert {triage(0, [hold], 0, THRESHOLDS).action for hold in get_args(Hold)} == {None}
    assert triage(0, (), 1, THRESHOLDS).action is None


def test_no_threshold_rejects_a_quoted_offence():
    assert [hold for hold in DOUBTS if not triage(1, [hold], 0, THRESHOLDS).action] == ["quotes_offence"]


def test_a_signal_rejects_only_where_its_rule_says_so():
    signals = [Signal("link", "hold"), Signal("author", "reject")]

    assert triage(0, ["link"], 0, Automation(signals=signals[:1])).action is None
    assert triage(0, ["link", "author"], 0, Automation(signals=signals))[1:] == ("reject", "author")


def test_a_signal_raises_a_comment_but_never_above_a_threat():
    assert triage(0.25, (), 0).priority == 0.25
    assert triage(0.25, ["link"], 0).priority == 0.625
    assert triage(1, SIGNALS, 1_000).priority < triage(0.01, ["threat"], 0).priority
