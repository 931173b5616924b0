"""Deciding and undoing many comments at once, on one site or across a moderator's several."""

from collections.abc import Mapping, Sequence

from app.access.schemas import Key, UnknownSiteError
from app.errors import NotFound
from app.queue.comments.location import locate
from app.queue.decisions.bulk_names import name_bulk
from app.queue.decisions.repository import revisions_made_by
from app.queue.decisions.schemas import BulkRequest, Outcome, Seen, UndoRequest
from app.queue.decisions.service import decide, undo
from app.sites.scope import Scope

Part = tuple[Scope, dict[str, int]]


def decide_all(
    scopes: Sequence[Scope], key: Key, request: BulkRequest, filters: Mapping[str, str]
) -> Outcome:
    parts = [(scope, seen) for scope, seen in _by_site(scopes, request.comments) if seen]
    bulk = name_bulk(key.name, request.action, [(scope.site, sorted(seen.items())) for scope, seen in parts])
    outcomes = []
    for scope, seen in parts:
        outcomes.append(decide(scope, key, seen, request, filters[scope.site], bulk))
        bulk = outcomes[-1].bulk or bulk
    return _joined(outcomes, bulk if any(outcome.bulk for outcome in outcomes) else None)


def undo_all(scopes: Sequence[Scope], key: Key, request: UndoRequest, filters: Mapping[str, str]) -> Outcome:
    if request.bulk:
        parts = [(scope, revisions_made_by(scope, request.bulk)) for scope in scopes]
        if not any(seen for _, seen in parts):
            raise NotFound("No decision belongs to this bulk. A decision's reply and the log name its bulk.")
    else:
        parts = _by_site(scopes, request.comments or [])
    return _joined([undo(scope, key, seen, filters[scope.site]) for scope, seen in parts if seen], None)


def _by_site(scopes: Sequence[Scope], comments: Sequence[Seen]) -> list[Part]:
    located = locate(scopes, [comment.id for comment in comments if not comment.site])
    parts: dict[str, Part] = {scope.site: (scope, {}) for scope in scopes}
    for comment in comments:
        if (site := comment.site or located[comment.id]) not in parts:
            raise UnknownSiteError(site)
        parts[site][1][comment.id] = comment.revision
    return list(parts.values())


def _joined(outcomes: Sequence[Outcome], bulk: str | None) -> Outcome:
    return Outcome(
        bulk=bulk,
        comments=[comment for outcome in outcomes for comment in outcome.comments],
        skipped=[skipped for outcome in outcomes for skipped in outcome.skipped],
        unchanged=[comment for outcome in outcomes for comment in outcome.unchanged],
    )
