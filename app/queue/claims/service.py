from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from app.access.repository import list_keys
from app.access.schemas import Key
from app.access.service import COMMAND_LINE, CONFIGURED_ADMIN
from app.db.columns import now
from app.limits import MAX_BATCH_SIZE
from app.queue.cases.service import recused_from
from app.queue.claims import repository
from app.queue.claims.schemas import ClaimRequest, Release, Renewal
from app.queue.comments.repository import load, load_across, lock_by_id
from app.queue.comments.schemas import Comment, CommentList
from app.queue.ranking.pages import merge
from app.sites.directory import Directory
from app.sites.scope import Scope

# For those that others claim between the search and the claim.
_SPARE_CANDIDATES = 20


def find_candidates(
    scopes: Sequence[Scope], key: Key, request: ClaimRequest, filters: Mapping[str, str]
) -> list[int]:
    at, limit = now(), request.limit + _SPARE_CANDIDATES
    return [
        number
        for scope in scopes
        for number in repository.find_unclaimed(
            scope, request, filters[scope.site], at, recused_from(scope, key), limit
        )
    ]


def claim(
    scopes: Sequence[Scope],
    key: Key,
    request: ClaimRequest,
    filters: Mapping[str, str],
    among: Sequence[int] | None = None,
) -> CommentList:
    at = now()
    found = {
        scope.site: repository.lock_unclaimed(
            scope, request, filters[scope.site], at, recused_from(scope, key), among
        )
        for scope in scopes
    }
    places = [(site, sort_key[-1]) for sort_key, site in merge(found.items(), request.order)[: request.limit]]
    for scope in scopes:
        numbers = [number for site, number in places if site == scope.site]
        repository.set_claim(scope, numbers, key.name, at + scope.policy.lease)
    return CommentList(comments=load_across(scopes, places, filters))


def list_claims(scopes: Sequence[Scope], key: Key, filters: Mapping[str, str]) -> CommentList:
    held: list[Comment] = []
    for scope in scopes:
        held += load(scope, repository.held_by(scope, key.name, now(), MAX_BATCH_SIZE), filters[scope.site])
    return CommentList(comments=sorted(held, key=lambda comment: (-comment.priority, comment.created_at)))


def renew(scopes: Sequence[Scope], key: Key, ids: Sequence[str], filters: Mapping[str, str]) -> Renewal:
    """A claim that has run out is renewed too, as long as nobody else has taken the comment."""
    renewed: list[Comment] = []
    for scope in scopes:
        numbers = list(_lock_own(scope, key, ids).values())
        repository.set_claim(scope, numbers, key.name, now() + scope.policy.lease)
        renewed += load(scope, numbers, filters[scope.site])
    kept = {comment.id for comment in renewed}
    return Renewal(comments=renewed, lost=[id for id in ids if id not in kept])


def release(scopes: Sequence[Scope], key: Key, ids: Sequence[str]) -> Release:
    released: list[str] = []
    for scope in scopes:
        own = _lock_own(scope, key, ids)
        repository.set_claim(scope, own.values(), None, None)
        released += own
    return Release(released=released)


async def release_revoked(directory: Directory) -> None:
    """Repeated, since a replica that has not yet learnt of a revocation still grants the key claims."""
    for holder, site in await directory.database.read(_holders_without_a_key):
        await (await directory.open(site)).write(_release_all, holder)


def _holders_without_a_key(connection: Connection) -> list[tuple[str, str]]:
    """A key that replaces a revoked one under its name takes over its claims."""
    holders = repository.holders_on_all_sites(connection)
    keys = [CONFIGURED_ADMIN, COMMAND_LINE, *list_keys(connection)] if holders else []
    return [
        (holder, site)
        for holder, site in holders
        if not any(key.name == holder and key.works_on(site) for key in keys)
    ]


def _release_all(scope: Scope, holder: str) -> None:
    states = repository.lock_held_by(scope, holder, MAX_BATCH_SIZE)
    repository.set_claim(scope, [state.number for state in states], None, None)


def _lock_own(scope: Scope, key: Key, ids: Sequence[str]) -> dict[str, int]:
    states = lock_by_id(scope, ids)
    return {id: states[id].number for id in ids if id in states and states[id].claimed_by == key.name}
