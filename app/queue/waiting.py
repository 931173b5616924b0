"""Comments that wait for a person whatever their status."""

from collections.abc import Iterable, Sequence

from app.queue.comments.repository import save
from app.queue.comments.state import State
from app.queue.ranking.repository import reposition
from app.queue.triage import CHECKS, FOR_PEOPLE_ONLY, replaced
from app.sites.scope import Scope


def hold_unseen_threats(scope: Scope, threats: Iterable[State]) -> None:
    """The site may owe the police a report, so neither a machine nor the author can take one out of sight."""
    hidden = [state for state in threats if not (state.threat and state.status == "pending")]
    for state in hidden:
        state.holds = replaced(state.holds, (), ["unseen_threat"])
    save_waiting(scope, hidden)


def end_checks(scope: Scope, settled: Iterable[State]) -> None:
    checked = [state for state in settled if any(hold in CHECKS for hold in state.holds)]
    for state in checked:
        state.holds = replaced(state.holds, CHECKS)
    save_waiting(scope, checked)


def save_waiting(scope: Scope, states: Sequence[State]) -> None:
    """After a change to their holds."""
    for state in states:
        state.under_review = not FOR_PEOPLE_ONLY.isdisjoint(state.holds)
        reposition(scope, state)
    save(scope, states, "holds", "under_review")
