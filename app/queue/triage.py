"""A comment's place in the queue, and whether anything but a person may decide it."""

import math
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, get_args

from app.queue.fields import CASE_KINDS, CaseKind
from app.signals.signal import Signal, SignalName

Doubt = Literal["threat", "not_german", "no_words", "quotes_offence", "unchecked"]
"""Why a low score is no all-clear. `unchecked` means that no filter looked for a threat."""
Hold = Literal[Doubt, SignalName, CaseKind, "spot_check", "unseen_threat", "edited"]
"""Why no threshold approves. `edited` is an edit of a comment that had not been approved.

`unseen_threat` is a threat that was rejected automatically, or edited away, before a person had decided it.
"""

DOUBTS: tuple[Doubt, ...] = get_args(Doubt)
SIGNALS: tuple[SignalName, ...] = get_args(SignalName)
CHECKS: tuple[Hold, ...] = ("spot_check", "unseen_threat")
"""Holds that any decision by a person ends."""
FOR_PEOPLE_ONLY: frozenset[Hold] = frozenset((*CASE_KINDS, *CHECKS))
"""Holds under which neither a threshold nor a rule decides."""
MAX_PRIORITY = 2

# The share of the distance to 1 that remains after each report, and after any number of signals.
_LEFT_BY_A_REPORT = 0.8
_LEFT_BY_SIGNALS = 0.5
_LEAST_PRIORITIES: dict[Hold, float] = {
    # At its own score, a spot check would wait for ever behind a backlog.
    "spot_check": 0.5,
    # Ahead of everything but threats, which alone have a priority above 1.
    "appeal": 1,
    "notice": math.nextafter(1, MAX_PRIORITY),
    # Among the threats, however harmless its present text is.
    "unseen_threat": 1.5,
}


class Automation(NamedTuple):
    """What people have asked to be decided for them: by a key's thresholds, and by the site's rules."""

    approve_below: float | None = None
    reject_above: float | None = None
    signals: Collection[Signal] = ()


class Triage(NamedTuple):
    priority: float
    action: Literal["approve", "reject"] | None
    cause: SignalName | None = None
    """The signal whose rule rejects, as opposed to a threshold."""


NO_AUTOMATION = Automation()


def triage(
    score: float, holds: Collection[Hold], reports: int, automation: Automation = NO_AUTOMATION
) -> Triage:
    left = _LEFT_BY_A_REPORT**reports * (_LEFT_BY_SIGNALS if any(hold in SIGNALS for hold in holds) else 1)
    priority = ("threat" in holds) + score + (1 - score) * (1 - left)
    approve_below, reject_above, signals = automation
    if not FOR_PEOPLE_ONLY.isdisjoint(holds):
        return Triage(max(priority, *(_LEAST_PRIORITIES.get(hold, 0) for hold in holds)), None)
    if cause := next((signal.name for signal in signals if signal.action == "reject"), None):
        return Triage(priority, "reject", cause)
    # Whoever quotes an offence may be objecting to it, which no score tells from joining in.
    if reject_above is not None and score > reject_above and "quotes_offence" not in holds:
        return Triage(priority, "reject")
    if approve_below is not None and score < approve_below and not holds and not reports:
        return Triage(priority, "approve")
    return Triage(priority, None)


def replaced(holds: Iterable[Hold], old: Collection[Hold], new: Iterable[Hold] = ()) -> tuple[Hold, ...]:
    """The holds without `old` and with `new`, always in one order."""
    present = {hold for hold in holds if hold not in old}.union(new)
    return tuple(hold for hold in get_args(Hold) if hold in present) if present else ()
