"""Comments that wait for a person whatever their status."""

from collections.abc import Sequence

from app.queue.comments.repository import save
from app.queue.comments.state import State
from app.queue.ranking.repository import reposition
from app.queue.triage import FOR_PEOPLE_ONLY
from app.sites.scope import Scope


def save_waiting(scope: Scope, states: Sequence[State]) -> None:
    """After a change to their holds."""
    for state in states:
        state.under_review = not FOR_PEOPLE_ONLY.isdisjoint(state.holds)
        reposition(scope, state)
    save(scope, states, "holds", "under_review")
