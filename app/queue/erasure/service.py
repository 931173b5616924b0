"""Each erasure can be repeated, and ends only when the database's own copies are gone too."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from app.access.schemas import Key
from app.access.service import RETENTION
from app.db.columns import now
from app.db.database import Database
from app.queue.changes import Changes
from app.queue.comments.repository import load, lock_by_id
from app.queue.comments.schemas import Comment
from app.queue.comments.service import number_of
from app.queue.comments.state import State
from app.queue.erasure import repository
from app.queue.erasure.schemas import Erased, ErasureRequest
from app.queue.log.schemas import Action


async def erase(database: Database, key: Key, request: ErasureRequest) -> Erased:
    erased = Erased()
    if request.id:
        erased = await database.write(_erase_by_id, key, request.id)
    elif request.client_token:
        erased.feedback = await database.write(repository.erase_feedback, request.client_token)
    elif request.author:
        while (step := await database.write(_erase_some_by, key, request.author)).comments:
            erased.comments += step.comments
            erased.feedback += step.feedback
        erased.reports = await database.write(repository.blank_reports_by, request.author)
    await database.forget_overwritten()
    return erased


async def erase_comment(database: Database, key: Key, id: str) -> Comment:
    number = await database.read(number_of, id)
    await erase(database, key, ErasureRequest(id=id))
    return (await database.read(load, [number]))[0]


async def apply_retention(database: Database, days: float) -> None:
    cutoff = now() - timedelta(days=days)
    for expire in (_expire_comments, repository.expire_feedback):
        while await database.write(expire, cutoff):
            pass
    await database.forget_overwritten()


def _erase_by_id(connection: Connection, key: Key, id: str) -> Erased:
    return _erase_for_good(connection, key, list(lock_by_id(connection, [id]).values()))


def _erase_some_by(connection: Connection, key: Key, author: str) -> Erased:
    return _erase_for_good(connection, key, repository.lock_authors_comments(connection, author))


def _erase_for_good(connection: Connection, key: Key, states: Sequence[State]) -> Erased:
    count = _blank(connection, states, key.name, "erase")
    return Erased(comments=count, feedback=repository.forget_texts(connection, [s.number for s in states]))


def _expire_comments(connection: Connection, cutoff: datetime) -> int:
    """The texts' digests stay: an expired comment is still on the site, and a real edit must be moderated."""
    return _blank(connection, repository.lock_decided_before(connection, cutoff), RETENTION, "expire")


def _blank(connection: Connection, states: Sequence[State], actor: str, action: Action) -> int:
    changes = Changes(actor)
    intact = [state for state in states if not state.erased_at]
    repository.blank_comments(connection, states, changes.at)
    for state in intact:
        changes.add(state, action, state.status, state.decided_revision, automatic=action == "expire")
    changes.write(connection)
    return len(intact)
