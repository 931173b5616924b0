"""The webhook's address, and its failures."""

import secrets
from base64 import b64encode
from collections.abc import Sequence

from sqlalchemy import delete, func, select, update

from app.db.columns import now
from app.queue.cursors import NUMBER_CURSORS
from app.queue.tables import comments, for_webhook, log, outbox, webhook
from app.queue.webhooks.schemas import (
    SECRET_PREFIX,
    Failure,
    Failures,
    FailuresRequest,
    Webhook,
    WebhookRequest,
)
from app.sites.scope import Scope

_FAILING = for_webhook & outbox.c.error.is_not(None)
_ITS_ENTRY = (log.c.comment == outbox.c.comment) & (log.c.revision == outbox.c.revision)


def read_webhook(scope: Scope) -> Webhook:
    waiting, failing = scope.execute(
        select(func.count(), func.count(outbox.c.error)).where(for_webhook)
    ).one()
    address = scope.execute(select(webhook).where(webhook.c.url.is_not(None))).mappings().first()
    return Webhook.model_validate({**(address or {}), "waiting": waiting, "failing": failing})


def set_webhook(scope: Scope, request: WebhookRequest) -> Webhook:
    secret = request.secret or scope.scalar(select(webhook.c.secret)) or _new_secret()
    scope.upsert(webhook, [{"url": str(request.url), "secret": secret, "disabled": False}])
    replay(scope, None)
    return read_webhook(scope)


def remove_webhook(scope: Scope, discard: bool) -> Webhook:
    if discard:
        scope.execute(delete(outbox).where(for_webhook))
        scope.execute(delete(webhook))
    else:
        scope.execute(update(webhook).values(url=None, secret=None, disabled=True))
        scope.execute(update(outbox).where(_FAILING).values(attempts=0, next_attempt_at=now(), error=None))
    return read_webhook(scope)


def read_failures(scope: Scope, request: FailuresRequest) -> Failures:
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
    rows = scope.execute(query.limit(request.limit + 1)).mappings().all()
    failures = [Failure(**row) for row in rows[: request.limit]]
    more = len(rows) > len(failures)
    return Failures(failures=failures, next_cursor=NUMBER_CURSORS.write(failures[-1].event) if more else None)


def replay(scope: Scope, events: Sequence[int] | None) -> int:
    """Try again now, and for another three days."""
    statement = update(outbox).where(_FAILING).values(attempts=0, next_attempt_at=now())
    if events is not None:
        statement = statement.where(select(log).where(_ITS_ENTRY, log.c.number.in_(events)).exists())
    return scope.execute(statement).rowcount


def _new_secret() -> str:
    return SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
