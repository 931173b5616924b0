"""Writing ranks. A position is a negated priority, so that every order ascends in all its columns."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from app.queue.comments.state import State
from app.queue.ranking.assessment import MAX_PRIORITY, Assessment, priority
from app.queue.tables import comments, current_text, not_erased, ranks, texts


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


def ranked_versions(connection: Connection, numbers: Collection[int]) -> Sequence[Row[Any]]:
    query = select(*ranks.c["comment", "status", "filter", "version"]).where(ranks.c.comment.in_(numbers))
    return connection.execute(query).all()


def current_texts(connection: Connection, numbers: Collection[int]) -> Sequence[Row[Any]]:
    query = select(*comments.c["number", "filter", "text_revision"], texts.c.text).join(texts, current_text)
    return connection.execute(query.where(comments.c.number.in_(numbers), not_erased)).all()


def _positions(state: State, score: float) -> dict[str, float]:
    position = -priority(score, state.reports, state.threat)
    return {"position": position, "grey_position": position - (MAX_PRIORITY + 1) * state.grey_zone}
