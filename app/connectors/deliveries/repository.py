"""One process runs a connector, so none of its events is leased."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, func, select, update

from app.connectors.failures import Cause
from app.db.columns import now
from app.queue.log.repository import events_on_all_sites
from app.queue.log.schemas import EventData
from app.queue.outbox.retries import FailedAttempt, after_failure
from app.queue.tables import comments, for_connector, outbox
from app.sites.scope import Scope


@dataclass
class Delivery:
    comment: int
    attempts: int
    decision: EventData
    failure: Cause | None = None


def due_ids(scope: Scope, limit: int) -> Sequence[str]:
    due = scope.owns(outbox) & for_connector & (outbox.c.next_attempt_at <= now())
    query = select(comments.c.id).join_from(outbox, comments).where(due)
    return scope.scalars(query.order_by(outbox.c.next_attempt_at).limit(limit)).all()


def load(scope: Scope, numbers: Collection[int]) -> dict[int, Delivery]:
    """By their comments' numbers."""
    rows = scope.execute(select(outbox).where(for_connector, outbox.c.comment.in_(numbers))).all()
    if not rows:
        return {}
    events = events_on_all_sites(scope.connection, {row.comment: row.revision for row in rows})
    return {row.comment: Delivery(row.comment, row.attempts, events[row.comment].data) for row in rows}


def settle(scope: Scope, deliveries: Iterable[Delivery]) -> None:
    for delivery in sorted(deliveries, key=lambda delivery: delivery.comment):
        not_replaced = (
            for_connector
            & (outbox.c.comment == delivery.comment)
            & (outbox.c.revision == delivery.decision.revision)
        )
        if delivery.failure:
            failed = after_failure(delivery.attempts, FailedAttempt(delivery.failure.value), now())
            scope.execute(update(outbox).where(not_replaced).values(failed))
        else:
            scope.execute(delete(outbox).where(not_replaced))


def replay(scope: Scope) -> None:
    failed = update(outbox).where(for_connector, outbox.c.error.is_not(None))
    scope.execute(failed.values(attempts=0, next_attempt_at=now(), error=None))


def count(scope: Scope) -> tuple[int, Cause | None]:
    """How many wait, and why one of them has failed."""
    query = select(func.count(), func.min(outbox.c.error)).where(scope.owns(outbox), for_connector)
    waiting, error = scope.execute(query).one()
    return waiting, Cause(error) if error else None
