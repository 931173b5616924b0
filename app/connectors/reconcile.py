"""Making the queue and the platform agree on comments that were just read there."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from app.connectors.deliveries import repository as deliveries
from app.connectors.deliveries.repository import Delivery
from app.connectors.mirrors import repository as mirrors
from app.connectors.mirrors.mirror import AT_ONCE, Mirror
from app.connectors.platform import RemoteComment
from app.connectors.submissions import text_digest
from app.db.columns import now
from app.queue.comments.repository import lock_by_id
from app.queue.log.schemas import EventData
from app.queue.sync.service import Reported, adopt
from app.sites.scope import Scope

Found = Mapping[str, RemoteComment | None]
"""By id. None stands for a comment that the platform has deleted."""


class Move(NamedTuple):
    """A decision on its way to the platform."""

    mirror: Mirror
    delivery: Delivery


def reconcile(scope: Scope, actor: str, found: Found, edited: Collection[str]) -> list[Move]:
    """Take over what the platform's staff did, and return what the platform has yet to be told."""
    at = now()
    states = lock_by_id(scope, found.keys())
    waiting = deliveries.load(scope, [state.number for state in states.values()])
    known, digests = mirrors.load(scope, found.keys()), mirrors.text_digests(scope, found.keys())
    moves, reports = [], []
    for id, mirror in known.items():
        theirs, state = found[id], states.get(id)
        shown = theirs.status if theirs else "withdrawn"
        ours = waiting.get(state.number) if state else None
        if theirs and ours and _goes_out(ours.decision, theirs, mirror, digests[id]):
            moves.append(Move(mirror, waiting.pop(ours.comment)))
            mirror.sent = ours.decision.status
        else:
            mirror.sent = None
            if state and not state.erased_at:
                reports.append(Reported(state, shown, reason="Spam" if theirs and theirs.spam else None))
        if shown != mirror.shown or id in edited:
            mirror.shown, mirror.changed_at = shown, at
        mirror.schedule(at)
    mirrors.save(scope, known.values())
    deliveries.settle(scope, waiting.values())
    adopt(scope, actor, reports)
    return moves


def settle(scope: Scope, moves: Sequence[Move]) -> None:
    for mirror, delivery in moves:
        if not delivery.failure:
            mirror.shown, mirror.sent, mirror.changed_at = delivery.decision.status, None, now()
            # The text may have changed between reading and publishing it.
            mirror.check_at = AT_ONCE
    mirrors.save(scope, [move.mirror for move in moves])
    deliveries.settle(scope, [move.delivery for move in moves])


def _goes_out(ours: EventData, theirs: RemoteComment, mirror: Mirror, stored_digest: bytes | None) -> bool:
    """If staff have decided on the platform meanwhile, that stands, unless a person here has rejected."""
    if theirs.status in (ours.status, "withdrawn"):
        return False
    if ours.status == "approved" and stored_digest != text_digest(theirs):
        return False
    untouched = theirs.status in (mirror.shown, mirror.sent)
    return untouched or (ours.status == "rejected" and not ours.automatic)
