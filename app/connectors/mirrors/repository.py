from collections.abc import Collection, Iterable
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import select, update

from app.connectors.mirrors.mirror import AT_ONCE, Mirror
from app.db.columns import now
from app.queue.tables import comments, current_text, mirrors, texts
from app.sites.scope import Scope


def load(scope: Scope, ids: Collection[str]) -> dict[str, Mirror]:
    query = select(*mirrors.c["id", "shown", "changed_at", "sent", "check_at"]).where(mirrors.c.id.in_(ids))
    return {row["id"]: Mirror(**row) for row in scope.execute(query).mappings()}


def save(scope: Scope, changed: Iterable[Mirror]) -> None:
    if rows := [asdict(mirror) for mirror in changed]:
        scope.upsert(mirrors, rows)


def read_soon(scope: Scope, ids: Collection[str]) -> None:
    """An id that is not known yet was found among the held comments, so it starts as pending."""
    at = now()
    if unknown := set(ids) - load(scope, ids).keys():
        save(scope, [Mirror(id, "pending", at) for id in unknown])
    scope.execute(update(mirrors).where(mirrors.c.id.in_(ids)).values(check_at=AT_ONCE))


def held_ids(scope: Scope) -> set[str]:
    return set(scope.scalars(select(mirrors.c.id).where(scope.owns(mirrors), mirrors.c.shown == "pending")))


def due(scope: Scope, limit: int) -> dict[str, datetime]:
    query = select(mirrors.c.id, mirrors.c.check_at).where(scope.owns(mirrors), mirrors.c.check_at <= now())
    return dict(scope.execute(query.order_by(mirrors.c.check_at).limit(limit)).all())


def text_digests(scope: Scope, ids: Collection[str]) -> dict[str, bytes | None]:
    """Of the texts that the queue has. One that was erased on request has none."""
    query = select(comments.c.id, texts.c.digest).join(texts, current_text).where(comments.c.id.in_(ids))
    return dict(scope.execute(query).all())


def rejected_ids(scope: Scope, ids: Collection[str]) -> set[str]:
    rejected = comments.c.id.in_(ids) & (comments.c.status == "rejected")
    return set(scope.scalars(select(comments.c.id).where(rejected)))


def latest(scope: Scope, limit: int) -> dict[str, datetime]:
    """When the platform's comments that were stored last were written."""
    query = select(comments.c.id, comments.c.created_at).join(mirrors, mirrors.c.id == comments.c.id)
    return dict(scope.execute(query.order_by(comments.c.number.desc()).limit(limit)).all())
