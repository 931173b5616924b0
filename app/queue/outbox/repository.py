"""Events are added for one site, and sent to the webhooks of all sites at once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, select, tuple_, update

from app.db.columns import now
from app.queue.log.repository import events_on_all_sites
from app.queue.log.schemas import Event
from app.queue.outbox.retries import FailedAttempt, after_failure
from app.queue.tables import CONNECTOR, WEBHOOK, comments, for_webhook, mirrors, outbox, webhook
from app.sites.scope import Scope


@dataclass
class Delivery:
    comment: int
    attempts: int
    leased_until: datetime
    url: str
    secret: str
    event: Event
    failure: FailedAttempt | None = None


GONE = f"HTTP {HTTPStatus.GONE.value}"


def enqueue(scope: Scope, revisions: Mapping[int, int], at: datetime) -> None:
    """The lease is left as it is, so that a new event waits for an attempt at the one it replaces to end."""
    if not revisions:
        return
    mirrored = select(comments.c.number).join(mirrors, mirrors.c.id == comments.c.id)
    mirrored = mirrored.where(comments.c.status != "withdrawn")
    addressed = [
        (number, CONNECTOR) for number in scope.scalars(mirrored.where(comments.c.number.in_(revisions)))
    ]
    if scope.scalar(select(webhook.c.site)):
        addressed += [(number, WEBHOOK) for number in revisions]
    fresh = {"attempts": 0, "next_attempt_at": at, "attempted_at": None, "error": None}
    rows = [
        {"comment": number, "receiver": receiver, "revision": revisions[number], **fresh}
        for number, receiver in sorted(addressed)
    ]
    if rows:
        scope.upsert(outbox, rows)


def drop_overtaken(scope: Scope, numbers: Collection[int]) -> None:
    """One that is on its way stays for its lease, and is never sent again since it is superseded."""
    scope.execute(delete(outbox).where(outbox.c.comment.in_(numbers), outbox.c.leased_until.is_(None)))


def sites_with_due_events(connection: Connection) -> Sequence[str]:
    query = select(webhook.c.site).where(~webhook.c.disabled, exists().where(_due(now())))
    return connection.scalars(query).all()


def lease(connection: Connection, room: Mapping[str, int], duration: timedelta) -> list[Delivery]:
    """Up to `room` events of each site. If this process dies, the leases run out and another sends them."""
    at = now()
    query = select(outbox, *webhook.c["url", "secret"]).where(_due(at)).order_by(outbox.c.next_attempt_at)
    query = query.with_for_update(of=outbox, skip_locked=True)
    rows: list[Row[Any]] = []
    for site, limit in room.items():
        rows += connection.execute(query.where(outbox.c.site == site).limit(limit))
    if not rows:
        return []
    numbers, until = [row.comment for row in rows], at + duration
    connection.execute(
        update(outbox).where(for_webhook, outbox.c.comment.in_(numbers)).values(leased_until=until)
    )
    events = events_on_all_sites(connection, {row.comment: row.revision for row in rows})
    return [
        Delivery(row.comment, row.attempts, until, row.url, row.secret, events[row.comment]) for row in rows
    ]


def settle(connection: Connection, deliveries: Sequence[Delivery]) -> None:
    at = now()
    for delivery in sorted(deliveries, key=lambda delivery: delivery.comment):
        leased = (
            for_webhook
            & (outbox.c.comment == delivery.comment)
            & (outbox.c.leased_until == delivery.leased_until)
        )
        not_replaced = leased & (outbox.c.revision == delivery.event.data.revision)
        if delivery.failure is None:
            if connection.execute(delete(outbox).where(not_replaced)).rowcount:
                continue
        else:
            failed = after_failure(delivery.attempts, delivery.failure, at)
            connection.execute(update(outbox).where(not_replaced).values(failed))
        connection.execute(update(outbox).where(leased).values(leased_until=None))
    if gone := {
        (delivery.event.data.site, delivery.url)
        for delivery in deliveries
        if delivery.failure and delivery.failure.error == GONE
    }:
        connection.execute(
            update(webhook).where(tuple_(webhook.c.site, webhook.c.url).in_(gone)).values(disabled=True)
        )


def _due(at: datetime) -> ColumnElement[bool]:
    unleased = outbox.c.leased_until.is_(None) | (outbox.c.leased_until <= at)
    addressed = for_webhook & (webhook.c.site == outbox.c.site) & ~webhook.c.disabled
    return (outbox.c.next_attempt_at <= at) & unleased & addressed
