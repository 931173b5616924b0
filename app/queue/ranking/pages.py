"""The queue in order. A page starts after the last one's sort key, so its depth costs nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import FiniteFloat, TypeAdapter

from app.limits import MAX_BATCH_SIZE
from app.queue.comments.repository import load_across
from app.queue.cursors import Cursors, RowNumber, foreign_cursor
from app.queue.fields import STATUSES, Time
from app.queue.ranking.repository import WAITING, Part, SortKey, sort_keys
from app.queue.ranking.schemas import Count, CountRequest, Order, Page, PageRequest
from app.sites.scope import Scope

_SortKey = tuple[FiniteFloat, Time, RowNumber] | tuple[Time, RowNumber]
_CURSORS: Cursors[tuple[Order, str, Any]] = Cursors(TypeAdapter(tuple[Order, str, _SortKey]))
_PARTS: dict[str, Sequence[Part]] = {status: [status] for status in STATUSES}
_PARTS |= {"pending": WAITING, "all": STATUSES}


def read_page(scopes: Sequence[Scope], request: PageRequest, filters: Mapping[str, str]) -> Page:
    listing = (request.order, ",".join(sorted(set(filters.values()))))
    place = _CURSORS.read(request.cursor)
    if place and place[:2] != listing:
        raise foreign_cursor()
    found = _find(scopes, request, filters, place[2] if place else None)
    page = found[: request.limit]
    return Page(
        comments=load_across(scopes, [(site, key[-1]) for key, site in page], filters),
        next_cursor=_CURSORS.write((*listing, page[-1][0])) if len(found) > len(page) else None,
    )


def count_matches(scopes: Sequence[Scope], request: CountRequest, filters: Mapping[str, str]) -> Count:
    longest_page = PageRequest.model_construct(**dict(request), limit=MAX_BATCH_SIZE)
    found = len(_find(scopes, longest_page, filters, None))
    return Count(count=min(found, MAX_BATCH_SIZE), more=found > MAX_BATCH_SIZE)


def _find(
    scopes: Sequence[Scope], request: PageRequest, filters: Mapping[str, str], after: SortKey | None
) -> list[tuple[SortKey, str]]:
    # An index yields one site's comments of one status in order. Merging such pages beats sorting the table.
    parts = [
        (scope.site, sort_keys(scope, request, filters[scope.site], part, after))
        for scope in scopes
        for part in _PARTS[request.status]
    ]
    return merge(parts, request.order)


def merge(parts: Iterable[tuple[str, Iterable[SortKey]]], order: Order) -> list[tuple[SortKey, str]]:
    """Several sites' sort keys in one order, each with its site."""
    return sorted(((key, site) for site, keys in parts for key in keys), reverse=order == "newest")
