from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select, update

from app.access.tables import in_force, keys
from app.queue.claims.schemas import ClaimRequest
from app.queue.ranking.pages import in_order
from app.queue.tables import comments, not_erased


def lock_unclaimed(connection: Connection, request: ClaimRequest, filter: str, at: datetime) -> list[int]:
    # PostgreSQL checks a row that changed under it again, but only by the locked table's own columns.
    unclaimed = comments.c.claimed_until.is_(None) | (comments.c.claimed_until <= at)
    query = in_order(request, filter, "pending").where(
        comments.c.decided_revision.is_(None), not_erased, unclaimed
    )
    if request.ids is not None:
        query = query.where(comments.c.id.in_(request.ids))
    if request.exclude:
        query = query.where(comments.c.id.not_in(request.exclude))
    rows = connection.execute(query.limit(request.limit).with_for_update(of=comments, skip_locked=True))
    return [row[-1] for row in rows]


def set_claim(
    connection: Connection, numbers: Collection[int], holder: str | None, until: datetime | None
) -> None:
    if numbers:
        statement = update(comments).where(comments.c.number.in_(numbers))
        connection.execute(statement.values(claimed_by=holder, claimed_until=until))


def held_by(connection: Connection, holder: str, at: datetime, limit: int) -> Sequence[int]:
    query = select(comments.c.number).where(comments.c.claimed_by == holder, comments.c.claimed_until > at)
    return connection.scalars(query.order_by(comments.c.claimed_until, comments.c.number).limit(limit)).all()


def holder_is_revoked() -> ColumnElement[bool]:
    """A key that replaces a revoked one under its name takes over its claims."""
    revoked = select(keys.c.name).where(~in_force).except_(select(keys.c.name).where(in_force))
    return comments.c.claimed_by.in_(revoked)


def any_holder_is_revoked(connection: Connection) -> bool:
    return connection.scalar(select(comments.c.number).where(holder_is_revoked()).limit(1)) is not None
