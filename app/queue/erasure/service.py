"""Each erasure can be repeated, and ends only when the database's own copies are gone too."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from app.access.schemas import Key
from app.access.service import RETENTION
from app.db.columns import now
from app.queue.changes import Changes
from app.queue.comments.repository import find_number, load, lock_by_number
from app.queue.comments.schemas import Comment
from app.queue.comments.service import number_of
from app.queue.comments.state import State
from app.queue.erasure import repository
from app.queue.erasure.schemas import Erased, ErasureRequest
from app.queue.log.schemas import Action
from app.queue.marks.repository import remove_mark
from app.queue.parents.service import blank_partial_copies
from app.sites.scope import Scope
from app.sites.site import Site


async def erase(site: Site, key: Key, request: ErasureRequest) -> Erased:
    erased = Erased()
    if request.id:
        if number := await site.read(find_number, request.id):
            erased = await _erase_comments(site, key, [number])
    elif request.client_token:
        erased.feedback = await site.write(repository.erase_feedback, request.client_token)
    elif request.author:
        while numbers := await site.read(repository.some_numbers_by, request.author):
            step = await _erase_comments(site, key, numbers)
            erased.comments += step.comments
            erased.feedback += step.feedback
        erased.reports = await site.write(repository.blank_reports_by, request.author)
        await site.write(remove_mark, request.author)
    await site.database.forget_overwritten()
    return erased


async def erase_comment(site: Site, key: Key, id: str) -> Comment:
    number = await site.read(number_of, id)
    await erase(site, key, ErasureRequest(id=id))
    return (await site.read(load, [number]))[0]


async def apply_retention(site: Site) -> None:
    if not (days := site.policy.retention_days):
        return
    cutoff = now() - timedelta(days=days)
    for expire in (_expire_comments, repository.expire_feedback):
        while await site.write(expire, cutoff):
            pass
    await site.database.forget_overwritten()


async def _erase_comments(site: Site, key: Key, numbers: Sequence[int]) -> Erased:
    # The copies go first: after a crash, the texts to find them by are still there.
    await blank_partial_copies(site, numbers)
    return await site.write(_erase_for_good, key, numbers)


def _erase_for_good(scope: Scope, key: Key, numbers: Sequence[int]) -> Erased:
    states = lock_by_number(scope, numbers)
    count = _blank(scope, states, key.name, "erase")
    return Erased(comments=count, feedback=repository.forget_texts(scope, numbers))


def _expire_comments(scope: Scope, cutoff: datetime) -> int:
    """The texts' digests stay: an expired comment is still on the site, and a real edit must be moderated."""
    return _blank(scope, repository.lock_decided_before(scope, cutoff), RETENTION, "expire")


def _blank(scope: Scope, states: Sequence[State], actor: str, action: Action) -> int:
    changes = Changes(actor)
    intact = [state for state in states if not state.erased_at]
    repository.blank_comments(scope, states, changes.at)
    for state in intact:
        changes.add(state, action, state.status, state.decided_revision, automatic=action == "expire")
    changes.write(scope)
    return len(intact)
