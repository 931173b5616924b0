"""Each erasure can be repeated, and ends only when the database's own copies are gone too."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from app.access.schemas import Key
from app.access.service import RETENTION
from app.db.columns import now
from app.queue.changes import Changes
from app.queue.comments.repository import find_number, load, lock_by_number, numbers_by, save
from app.queue.comments.schemas import Comment
from app.queue.comments.service import number_of
from app.queue.comments.state import State
from app.queue.erasure import repository
from app.queue.erasure.schemas import Erased, ErasureRequest, Keeping, Kept
from app.queue.fields import CASE_KINDS
from app.queue.log.schemas import Action
from app.queue.marks.repository import remove_mark
from app.queue.parents.service import blank_partial_copies
from app.sites.scope import Scope
from app.sites.site import Site

_STEP = 500


async def erase(site: Site, key: Key, request: ErasureRequest) -> Erased:
    erased = Erased()
    if request.id:
        if number := await site.read(find_number, request.id):
            erased = await _erase_comments(site, key.name, [number])
    elif request.client_token:
        erased.feedback = await site.write(repository.erase_feedback, request.client_token)
    elif request.author:
        erased = await _erase_comments(site, key.name, await site.read(numbers_by, request.author))
        erased.notices, kept = await site.write(_erase_notices, request.author)
        erased.kept += kept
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


async def catch_up(site: Site) -> None:
    """Carry out the erasures that had to wait."""
    comments, notices = await site.read(repository.numbers_due), await site.read(repository.notices_due)
    for asked_by in {name for _, name in comments}:
        await _erase_comments(site, asked_by, [number for number, name in comments if name == asked_by])
    if notices:
        await site.write(repository.blank_notices_due)
    if comments or notices:
        await site.database.forget_overwritten()


async def _erase_comments(site: Site, actor: str, numbers: Sequence[int]) -> Erased:
    erased = Erased()
    for start in range(0, len(numbers), _STEP):
        step = numbers[start : start + _STEP]
        # The copies go first: after a crash, the texts to find them by are still there.
        await blank_partial_copies(site, step)
        part = await site.write(_erase_for_good, actor, step)
        erased.comments += part.comments
        erased.feedback += part.feedback
        erased.kept += part.kept
    return erased


def _erase_for_good(scope: Scope, actor: str, numbers: Sequence[int]) -> Erased:
    free, waiting, kept = [], [], []
    for state in lock_by_number(scope, numbers):
        if cause := _why_kept(state):
            state.erasure_asked_by = actor
            waiting.append(state)
            kept.append(Kept(id=state.id, cause=cause))
        else:
            free.append(state)
    save(scope, waiting, "erasure_asked_by")
    count = _blank(scope, free, actor, "erase")
    return Erased(
        comments=count, feedback=repository.forget_texts(scope, [each.number for each in free]), kept=kept
    )


def _why_kept(state: State) -> Keeping | None:
    """A threat waits too: its author could otherwise destroy it before anyone can put it on hold."""
    if state.legal_hold:
        return "legal_hold"
    if kind := next((kind for kind in CASE_KINDS if kind in state.holds), None):
        return kind
    undecided = state.threat and state.status == "pending" and not state.erased_at
    return "threat" if undecided or "unseen_threat" in state.holds else None


def _erase_notices(scope: Scope, email: str) -> tuple[int, list[Kept]]:
    repository.ask_to_erase_notices(scope, email)
    count = repository.blank_notices_due(scope)
    waiting = repository.notices_kept(scope, email)
    return count, [Kept(id=id, cause="legal_hold" if on_hold else "notice") for id, on_hold in waiting]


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
