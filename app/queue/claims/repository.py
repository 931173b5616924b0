from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, select, update

from app.queue.claims.schemas import ClaimRequest
from app.queue.comments.repository import lock
from app.queue.comments.state import State
from app.queue.ranking.repository import WAITING, SortKey, in_order
from app.queue.tables import comments, not_erased
from app.sites.scope import Scope


def find_unclaimed(
    scope: Scope, request: ClaimRequest, filter: str, at: datetime, recused: Collection[int], limit: int
) -> list[int]:
    queries = _unclaimed(scope, request, filter, at, recused)
    return [row[-1] for query in queries for row in scope.execute(query.limit(limit))]


def lock_unclaimed(
    scope: Scope,
    request: ClaimRequest,
    filter: str,
    at: datetime,
    recused: Collection[int],
    among: Collection[int] | None,
) -> list[SortKey]:
    found: list[SortKey] = []
    for query in _unclaimed(scope, request, filter, at, recused):
        if among is not None:
            query = query.where(comments.c.number.in_(among))
        rows = scope.execute(query.limit(request.limit).with_for_update(of=comments, skip_locked=True))
        found += map(tuple, rows)
    return found


def _unclaimed(
    scope: Scope, request: ClaimRequest, filter: str, at: datetime, recused: Collection[int]
) -> list[Select[Any]]:
    # PostgreSQL checks a row that changed under it again, but only by the locked table's own columns.
    conditions = [
        comments.c.decided_revision.is_(None) | comments.c.under_review,
        not_erased,
        comments.c.claimed_until.is_(None) | (comments.c.claimed_until <= at),
    ]
    if request.ids is not None:
        conditions.append(comments.c.id.in_(request.ids))
    if request.exclude:
        conditions.append(comments.c.id.not_in(request.exclude))
    if recused:
        conditions.append(comments.c.number.not_in(recused))
    return [in_order(scope, request, filter, part).where(*conditions) for part in WAITING]


def set_claim(scope: Scope, numbers: Collection[int], holder: str | None, until: datetime | None) -> None:
    if numbers:
        statement = update(comments).where(comments.c.number.in_(numbers))
        scope.execute(statement.values(claimed_by=holder, claimed_until=until))


def held_by(scope: Scope, holder: str, at: datetime, limit: int) -> Sequence[int]:
    query = select(comments.c.number).where(comments.c.claimed_by == holder, comments.c.claimed_until > at)
    return scope.scalars(query.order_by(comments.c.claimed_until, comments.c.number).limit(limit)).all()


def lock_held_by(scope: Scope, holder: str, limit: int) -> list[State]:
    return lock(scope, comments.c.claimed_by == holder, limit)


def holders_on_all_sites(connection: Connection) -> Sequence[tuple[str, str]]:
    """Each name that holds a claim, with the claim's site."""
    query = select(comments.c.claimed_by, comments.c.site).where(comments.c.claimed_by.is_not(None))
    return connection.execute(query.distinct()).all()
