"""Ranks. A position is a negated priority, so that every order ascends in all its columns."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    tuple_,
    update,
)

from app.filters.protocol import THRESHOLD
from app.queue.comments.state import State
from app.queue.cursors import foreign_cursor
from app.queue.digests import digest
from app.queue.fields import Status
from app.queue.ranking.assessment import Assessment
from app.queue.ranking.schemas import Narrowing, Order, PageRequest
from app.queue.tables import comments, current_text, has_hold, not_erased, ranks, texts
from app.queue.triage import DOUBTS, MAX_PRIORITY, replaced, triage
from app.sites.scope import Scope

_BY_AGE = (comments.c.created_at, comments.c.number)
_SORT_KEYS: dict[Order, tuple[ColumnElement[Any], ...]] = {
    "priority": (ranks.c.position, ranks.c.created_at, ranks.c.comment),
    "grey_zone": (ranks.c.grey_position, ranks.c.created_at, ranks.c.comment),
    "oldest": _BY_AGE,
    "newest": _BY_AGE,
}
# They are few. As a subquery they are found first, whichever index the order would suggest.
_reviewed = comments.alias("reviewed")
_UNDER_REVIEW = select(_reviewed.c.number).where(_reviewed.c.under_review)

SortKey = tuple[Any, ...]
"""A comment's place in one order. The last value is its number."""

Part = Literal[Status, "under_review"]
"""The comments of one status, or those that wait for a person although they are not pending."""
WAITING: tuple[Part, ...] = ("pending", "under_review")


class Due(NamedTuple):
    number: int
    filter: str
    text_revision: int
    text: str


def insert_ranks(scope: Scope, assessed: Sequence[tuple[State, Assessment]]) -> None:
    rows = [
        {
            "comment": state.number,
            "filter": name,
            "version": result.version,
            "score": result.score,
            "obvious": result.obvious,
            "categories": result.categories,
            "status": state.status,
            "created_at": state.created_at,
            **_positions(state, result.score),
        }
        for state, assessment in assessed
        for name, result in assessment.results.items()
    ]
    if rows:
        scope.execute(insert(ranks), rows)


def replace_ranks(scope: Scope, assessed: Sequence[tuple[State, Assessment]]) -> None:
    """Sets the states' filter, flags and doubts too; saving those is left to the caller."""
    for state, assessment in assessed:
        state.filter = assessment.filter
        state.holds = replaced(state.holds, DOUBTS, assessment.doubts)
        for name, flag in assessment.flags.items():
            setattr(state, name, flag)
    if assessed:
        scope.execute(delete(ranks).where(ranks.c.comment.in_([state.number for state, _ in assessed])))
        insert_ranks(scope, assessed)


def reposition(scope: Scope, state: State) -> None:
    own = ranks.c.comment == state.number
    scores = scope.execute(select(ranks.c.filter, ranks.c.score).where(own))
    rows = [{"name": name, **_positions(state, score)} for name, score in scores]
    scope.execute(update(ranks).where(own, ranks.c.filter == bindparam("name")), rows)


def copy_statuses(scope: Scope, states: Collection[State]) -> None:
    """A rank repeats its comment's status, so that one index gives a page."""
    rows = [{"which": state.number, "status": None if state.erased_at else state.status} for state in states]
    scope.execute(update(ranks).where(ranks.c.comment == bindparam("which")), rows)


def is_unranked(filters: Collection[str]) -> ColumnElement[bool]:
    ranked = select(func.count()).where(ranks.c.comment == comments.c.number, ranks.c.filter.in_(filters))
    return ranked.scalar_subquery() < len(filters)


def is_outdated(statuses: Collection[Status], versions: Mapping[str, str]) -> ColumnElement[bool]:
    other_version = tuple_(ranks.c.filter, ranks.c.version).not_in(list(versions.items()))
    return comments.c.status.in_(statuses) & exists().where(
        ranks.c.comment == comments.c.number, other_version
    )


def find_due(scope: Scope, numbers: Collection[int], which: ColumnElement[bool]) -> list[Due]:
    query = select(*comments.c["number", "filter", "text_revision"], texts.c.text).join(texts, current_text)
    among = comments.c.number.in_(numbers) & texts.c.text.is_not(None)
    return [Due._make(row) for row in scope.execute(query.where(among, which))]


def sort_keys(
    scope: Scope, request: PageRequest, filter: str, part: Part, after: SortKey | None
) -> list[SortKey]:
    """Those of one page and one comment more."""
    query = in_order(scope, request, filter, part)
    if after:
        key = _SORT_KEYS[request.order]
        if len(after) != len(key):
            raise foreign_cursor()
        last = tuple_(*(literal(value, column.type) for value, column in zip(after, key, strict=True)))
        query = query.where(tuple_(*key) < last if request.order == "newest" else tuple_(*key) > last)
    return [tuple(row) for row in scope.execute(query.limit(request.limit + 1))]


def in_order(scope: Scope, narrowing: Narrowing, filter: str, part: Part) -> Select[Any]:
    """Selects each matching comment's sort key, whose last column is its number."""
    key = _SORT_KEYS[narrowing.order]
    query: Select[Any] = (
        select(*key)
        .select_from(ranks.join(comments))
        .where(ranks.c.filter == filter, *_conditions(scope, narrowing, part))
        .order_by(*(column.desc() if narrowing.order == "newest" else column for column in key))
    )
    if narrowing.text:
        found = texts.c.folded.contains(narrowing.text.casefold(), autoescape=True)
        query = query.join(texts, current_text).where(found)
    return query


def _conditions(scope: Scope, narrowing: Narrowing, part: Part) -> Iterator[ColumnElement[bool]]:
    # Both tables hold site and status. The one that is asked decides whose index the database walks.
    named = narrowing.comment or narrowing.thread or narrowing.author or narrowing.copies_of
    if part == "under_review":
        yield (
            comments.c.number.in_(_UNDER_REVIEW) & comments.c.under_review & (comments.c.status != "pending")
        )
        if named:  # Other sites may have a thread or an author of the same name.
            yield scope.owns(comments)
    elif named or _SORT_KEYS[narrowing.order] is _BY_AGE:
        yield scope.owns(comments) & (comments.c.status == part) & not_erased
    else:
        yield scope.owns(ranks) & (ranks.c.status == part)
    if narrowing.comment:
        yield comments.c.id == narrowing.comment
    if narrowing.thread:
        yield comments.c.thread_digest == digest(narrowing.thread)
    if narrowing.author:
        yield comments.c.author_digest == digest(narrowing.author)
    if narrowing.copies_of:
        one = comments.alias("one")
        original = select(one.c.original).where(one.c.id == narrowing.copies_of).scalar_subquery()
        yield comments.c.original == original
    if narrowing.signal:
        yield has_hold(narrowing.signal)
    if narrowing.category == "threat":
        yield comments.c.threat
    elif narrowing.category:
        yield ranks.c.categories[narrowing.category].as_float() >= THRESHOLD
    if narrowing.min_score is not None:
        yield ranks.c.score >= narrowing.min_score
    if narrowing.max_score is not None:
        yield ranks.c.score <= narrowing.max_score


def _positions(state: State, score: float) -> dict[str, float]:
    position = -triage(score, state.holds, state.reports).priority
    return {"position": position, "grey_position": position - (MAX_PRIORITY + 1) * state.grey_zone}
