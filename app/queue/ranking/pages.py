"""The queue in order. A page starts after the last one's sort key, so its depth costs nothing."""

from collections.abc import Iterator
from typing import Any

from pydantic import FiniteFloat, TypeAdapter
from sqlalchemy import ColumnElement, Connection, Select, literal, select, tuple_

from app.filters.protocol import THRESHOLD
from app.queue.comments.repository import load
from app.queue.cursors import Cursors, RowNumber, foreign_cursor
from app.queue.digests import digest
from app.queue.fields import STATUSES, Status, Time
from app.queue.ranking.schemas import Narrowing, Order, Page, PageRequest
from app.queue.tables import comments, current_text, not_erased, ranks, texts

_BY_AGE = (comments.c.created_at, comments.c.number)
_SORT_KEYS: dict[Order, tuple[ColumnElement[Any], ...]] = {
    "priority": (ranks.c.position, ranks.c.created_at, ranks.c.comment),
    "grey_zone": (ranks.c.grey_position, ranks.c.created_at, ranks.c.comment),
    "oldest": _BY_AGE,
    "newest": _BY_AGE,
}
_SortKey = tuple[FiniteFloat, Time, RowNumber] | tuple[Time, RowNumber]
_CURSORS: Cursors[tuple[Order, str, Any]] = Cursors(TypeAdapter(tuple[Order, str, _SortKey]))


def read_page(connection: Connection, request: PageRequest, filter: str) -> Page:
    after_cursor = list(_after_cursor(request, filter))
    # An index yields one status in order. Merging three such pages beats sorting the table.
    keys = sorted(
        (
            tuple(row)
            for status in (STATUSES if request.status == "all" else [request.status])
            for row in connection.execute(
                in_order(request, filter, status).where(*after_cursor).limit(request.limit + 1)
            )
        ),
        reverse=request.order == "newest",
    )
    page = keys[: request.limit]
    return Page(
        comments=load(connection, [key[-1] for key in page], filter),
        next_cursor=_CURSORS.write((request.order, filter, page[-1])) if len(keys) > len(page) else None,
    )


def in_order(narrowing: Narrowing, filter: str, status: Status) -> Select[Any]:
    """Selects each matching comment's sort key, whose last column is its number."""
    key = _SORT_KEYS[narrowing.order]
    query: Select[Any] = (
        select(*key)
        .select_from(ranks.join(comments))
        .where(ranks.c.filter == filter, *_conditions(narrowing, status))
        .order_by(*(column.desc() if narrowing.order == "newest" else column for column in key))
    )
    if narrowing.text:
        found = texts.c.folded.contains(narrowing.text.casefold(), autoescape=True)
        query = query.join(texts, current_text).where(found)
    return query


def _conditions(narrowing: Narrowing, status: Status) -> Iterator[ColumnElement[bool]]:
    # Both tables hold the status. The one that is asked decides whose index the database walks.
    if narrowing.thread or narrowing.author or _SORT_KEYS[narrowing.order] is _BY_AGE:
        yield (comments.c.status == status) & not_erased
    else:
        yield ranks.c.status == status
    if narrowing.thread:
        yield comments.c.thread_digest == digest(narrowing.thread)
    if narrowing.author:
        yield comments.c.author_digest == digest(narrowing.author)
    if narrowing.category == "threat":
        yield comments.c.threat
    elif narrowing.category:
        yield ranks.c.categories[narrowing.category].as_float() >= THRESHOLD
    if narrowing.min_score is not None:
        yield ranks.c.score >= narrowing.min_score
    if narrowing.max_score is not None:
        yield ranks.c.score <= narrowing.max_score


def _after_cursor(request: PageRequest, filter: str) -> Iterator[ColumnElement[bool]]:
    if place := _CURSORS.read(request.cursor):
        key, values = _SORT_KEYS[request.order], place[2]
        if place[:2] != (request.order, filter) or len(values) != len(key):
            raise foreign_cursor()
        last = tuple_(*(literal(value, column.type) for value, column in zip(values, key, strict=True)))
        yield tuple_(*key) < last if request.order == "newest" else tuple_(*key) > last
