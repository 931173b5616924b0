"""Deciding and undoing many comments at once, on one site or across a moderator's several."""

from collections.abc import Mapping, Sequence

from app.access.schemas import Key, UnknownSiteError
from app.errors import NotFound
from app.queue.changes import new_bulk
from app.queue.comments.location import locate
from app.queue.decisions.repository import revisions_made_by
from app.queue.decisions.schemas import BulkRequest, Outcome, Seen, UndoRequest
from app.queue.decisions.service import decide, undo
from app.sites.scope import Scope

Part = tuple[Scope, dict[str, int]]


def decide_all(
    scopes: Sequence[Scope], key: Key, request: BulkRequest, filters: Mapping[str, str]
) -> Outcome:
    bulk = new_bulk()
    parts = _by_site(scopes, request.comments)
    outcomes = [decide(scope, key, seen, request, filters[scope.site], bulk) for scope, seen in parts if seen]
    # Where all of a site's decisions were repeats, its outcome names the earlier bulk.
    bulks = [outcome.bulk for outcome in outcomes if outcome.bulk]
    return _joined(outcomes, bulk if bulk in bulks else next(iter(bulks), None))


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
    )
