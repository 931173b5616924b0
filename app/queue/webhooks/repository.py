"""The webhook's address, and its failures."""

import secrets
from base64 import b64encode
from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, select, update

from app.db.columns import now
from app.db.upsert import upsert
from app.queue.cursors import NUMBER_CURSORS
from app.queue.tables import comments, log, outbox, webhook
from app.queue.webhooks.schemas import (
    SECRET_PREFIX,
    Failure,
    Failures,
    FailuresRequest,
    Webhook,
    WebhookRequest,
)

_FAILING = outbox.c.error.is_not(None)
_ITS_ENTRY = (log.c.comment == outbox.c.comment) & (log.c.revision == outbox.c.revision)


def read_webhook(connection: Connection) -> Webhook:
    waiting, failing = connection.execute(select(func.count(), func.count(outbox.c.error))).one()
    address = connection.execute(select(webhook)).mappings().first()
    return Webhook.model_validate({**(address or {}), "waiting": waiting, "failing": failing})


def set_webhook(connection: Connection, request: WebhookRequest) -> Webhook:
    secret = request.secret or connection.scalar(select(webhook.c.secret)) or _new_secret()
    upsert(connection, webhook, [{"number": 1, "url": str(request.url), "secret": secret, "disabled": False}])
    replay(connection, None)
    return read_webhook(connection)


def remove_webhook(connection: Connection) -> Webhook:
    connection.execute(delete(outbox))
    connection.execute(delete(webhook))
    return read_webhook(connection)


def read_failures(connection: Connection, request: FailuresRequest) -> Failures:
    query = (
        select(
            log.c.number.label("event"),
            comments.c.id.label("comment"),
            log.c.status,
            *outbox.c["revision", "attempts", "error", "attempted_at", "next_attempt_at"],
        )
        .select_from(outbox.join(log, _ITS_ENTRY).join(comments, comments.c.number == outbox.c.comment))
        .where(_FAILING, log.c.number > (NUMBER_CURSORS.read(request.cursor) or 0))
        .order_by(log.c.number)
    )
    rows = connection.execute(query.limit(request.limit + 1)).mappings().all()
    failures = [Failure(**row) for row in rows[: request.limit]]
    more = len(rows) > len(failures)
    return Failures(failures=failures, next_cursor=NUMBER_CURSORS.write(failures[-1].event) if more else None)


def replay(connection: Connection, events: Sequence[int] | None) -> int:
    """Try again now, and for another three days."""
    statement = update(outbox).where(_FAILING).values(attempts=0, next_attempt_at=now())
    if events is not None:
        statement = statement.where(select(log).where(_ITS_ENTRY, log.c.number.in_(events)).exists())
    return connection.execute(statement).rowcount


def _new_secret() -> str:
    return SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
