import random
from collections.abc import Sequence

from app.access.schemas import Key
from app.queue.comments.state import State
from app.queue.spot_checks.repository import record_chances
from app.queue.triage import Triage, replaced
from app.queue.waiting import save_waiting
from app.sites.scope import Scope


def draw_spot_checks(scope: Scope, key: Key, triaged: Sequence[tuple[State, Triage]]) -> None:
    """Also notes each comment's chance of being seen, by which estimates and training weight it."""
    share = scope.policy.spot_check_share
    drawn, chances = [], {}
    for state, (_, action, rule) in triaged:
        if "spot_check" in state.holds:  # an edit of one that still waits
            continue
        chances[state.number] = 1.0
        if action and not state.under_review and random.random() < share:
            state.holds = replaced(state.holds, (), ["spot_check"])
            drawn.append(state)
            # A rule's rejections never reach a threshold, so a check of one is no sample of what that misses.
            chances[state.number] = 1.0 if rule else share
    record_chances(scope, chances, least=share if key.approve_below else 1)
    save_waiting(scope, drawn)
