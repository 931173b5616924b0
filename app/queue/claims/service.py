from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import Connection

from app.access.schemas import Key
from app.db.columns import now
from app.db.database import Database
from app.limits import MAX_BATCH_SIZE
from app.queue.claims import repository
from app.queue.claims.schemas import ClaimRequest, Release, Renewal
from app.queue.comments.repository import load, lock, lock_by_id
from app.queue.comments.schemas import CommentList


def claim(
    connection: Connection, key: Key, request: ClaimRequest, filter: str, lease: timedelta
) -> CommentList:
    at = now()
    numbers = repository.lock_unclaimed(connection, request, filter, at)
    repository.set_claim(connection, numbers, key.name, at + lease)
    return CommentList(comments=load(connection, numbers, filter))


def list_claims(connection: Connection, key: Key, filter: str) -> CommentList:
    held = load(connection, repository.held_by(connection, key.name, now(), MAX_BATCH_SIZE), filter)
    return CommentList(comments=sorted(held, key=lambda comment: (-comment.priority, comment.created_at)))


def renew(connection: Connection, key: Key, ids: Sequence[str], filter: str, lease: timedelta) -> Renewal:
    """A claim that has run out is renewed too, as long as nobody else has taken the comment."""
    own = _lock_own(connection, key, ids)
    repository.set_claim(connection, own.values(), key.name, now() + lease)
    return Renewal(
        comments=load(connection, list(own.values()), filter), lost=[id for id in ids if id not in own]
    )


def release(connection: Connection, key: Key, ids: Sequence[str]) -> Release:
    own = _lock_own(connection, key, ids)
    repository.set_claim(connection, own.values(), None, None)
    return Release(released=list(own))


async def release_revoked(database: Database) -> None:
    """Repeated, since a replica that has not yet learnt of a revocation still grants the key claims."""
    if await database.read(repository.any_holder_is_revoked):
        await database.write(_release_revoked)


def _release_revoked(connection: Connection) -> None:
    states = lock(connection, repository.holder_is_revoked(), MAX_BATCH_SIZE)
    repository.set_claim(connection, [state.number for state in states], None, None)


def _lock_own(connection: Connection, key: Key, ids: Sequence[str]) -> dict[str, int]:
    states = lock_by_id(connection, ids)
    return {id: states[id].number for id in ids if id in states and states[id].claimed_by == key.name}
