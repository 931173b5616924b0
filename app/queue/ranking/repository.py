"""Writing ranks. A position is a negated priority, so that every order ascends in all its columns."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)

from app.queue.comments.state import State
from app.queue.fields import Status
from app.queue.ranking.assessment import MAX_PRIORITY, Assessment, priority
from app.queue.tables import comments, current_text, ranks, texts


class Due(NamedTuple):
    number: int
    filter: str
    text_revision: int
    text: str


def insert_ranks(connection: Connection, assessed: Sequence[tuple[State, Assessment]]) -> None:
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
        connection.execute(insert(ranks), rows)


def replace_ranks(connection: Connection, assessed: Sequence[tuple[State, Assessment]]) -> None:
    """Sets the states' filter and flags too; saving those is left to the caller."""
    for state, assessment in assessed:
        state.filter = assessment.filter
        for name, flag in assessment.flags.items():
            setattr(state, name, flag)
    if assessed:
        connection.execute(delete(ranks).where(ranks.c.comment.in_([state.number for state, _ in assessed])))
        insert_ranks(connection, assessed)


def reposition(connection: Connection, state: State) -> None:
    own = ranks.c.comment == state.number
    scores = connection.execute(select(ranks.c.filter, ranks.c.score).where(own))
    rows = [{"name": name, **_positions(state, score)} for name, score in scores]
    connection.execute(update(ranks).where(own, ranks.c.filter == bindparam("name")), rows)


def copy_statuses(connection: Connection, states: Collection[State]) -> None:
    """A rank repeats its comment's status, so that one index gives a page."""
    rows = [{"which": state.number, "status": None if state.erased_at else state.status} for state in states]
    connection.execute(update(ranks).where(ranks.c.comment == bindparam("which")), rows)


def is_unranked(filters: Collection[str]) -> ColumnElement[bool]:
    ranked = select(func.count()).where(ranks.c.comment == comments.c.number, ranks.c.filter.in_(filters))
    return ranked.scalar_subquery() < len(filters)


def is_outdated(statuses: Collection[Status], versions: Mapping[str, str]) -> ColumnElement[bool]:
    other_version = tuple_(ranks.c.filter, ranks.c.version).not_in(list(versions.items()))
    return comments.c.status.in_(statuses) & exists().where(
        ranks.c.comment == comments.c.number, other_version
    )


def find_due(connection: Connection, first: int, last: int, which: ColumnElement[bool]) -> list[Due]:
    query = select(*comments.c["number", "filter", "text_revision"], texts.c.text).join(texts, current_text)
    among = comments.c.number.between(first, last) & texts.c.text.is_not(None)
    return [Due._make(row) for row in connection.execute(query.where(among, which))]


def _positions(state: State, score: float) -> dict[str, float]:
    position = -priority(score, state.reports, state.threat)
    return {"position": position, "grey_position": position - (MAX_PRIORITY + 1) * state.grey_zone}
