from collections.abc import Collection, Iterable

from sqlalchemy import RowMapping, insert, select

from app.queue.comments.state import State
from app.queue.tables import (
    comments,
    decisions_note,
    decisions_statement,
    is_decision,
    log,
    notes,
    standing_decision,
    statements,
)
from app.sites.scope import Scope


def standing_decisions(scope: Scope, numbers: Collection[int]) -> dict[int, RowMapping]:
    query = (
        select(log, *notes.c["reason", "statement", "private_note"], statements.c.house_rule)
        .join_from(comments, log, standing_decision)
        .outerjoin(notes, decisions_note)
        .outerjoin(statements, decisions_statement)
        .where(comments.c.number.in_(numbers))
    )
    return {row["comment"]: row for row in scope.execute(query).mappings()}


def just_undone_by(scope: Scope, numbers: Collection[int], actor: str) -> dict[int, int]:
    """Where the actor's undo is a comment's latest change, the revision of the decision that it took back."""
    latest = (log.c.comment == comments.c.number) & (log.c.revision == comments.c.revision)
    query = select(comments.c.number, log.c.previous_decided_revision).join(log, latest)
    own = query.where(comments.c.number.in_(numbers), log.c.action == "undo", log.c.actor == actor)
    return dict(scope.execute(own).all())


def revisions_made_by(scope: Scope, bulk: str) -> dict[str, int]:
    query = select(comments.c.id, log.c.revision).join(log).order_by(log.c.number)
    decisions = query.where(log.c.bulk == bulk, is_decision)
    return dict(scope.execute(decisions).all())


def insert_notes(scope: Scope, decided: Iterable[State], note: dict[str, object]) -> None:
    rows = [{"comment": state.number, "revision": state.revision, **note} for state in decided]
    if rows and any(note.values()):
        scope.execute(insert(notes), rows)
