from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import RowMapping, insert, select

from app.queue.tables import (
    comments,
    current_text,
    decisions_note,
    decisions_statement,
    is_undone,
    log,
    not_erased,
    notes,
    statements,
    texts,
)
from app.sites.scope import Scope


def insert_statements(scope: Scope, rows: Sequence[Mapping[str, object]]) -> None:
    scope.execute(insert(statements), rows)


def authors_of(scope: Scope, numbers: Collection[int]) -> dict[int, str | None]:
    query = select(comments.c.number, texts.c.author).join(texts, current_text)
    return dict(scope.execute(query.where(comments.c.number.in_(numbers))).all()) if numbers else {}


def rejections_of(scope: Scope, numbers: Collection[int]) -> Sequence[RowMapping]:
    """Oldest first, each with its statement if one was stored. Erased statements are left out."""
    query = (
        select(
            log,
            is_undone(log).label("undone"),
            *comments.c["created_at", "threat"],
            texts.c.author,
            *notes.c["reason", "statement"],
            *statements.c["form", "text"],
        )
        .join_from(log, comments)
        .join(texts, current_text)
        .outerjoin(notes, decisions_note)
        .outerjoin(statements, decisions_statement)
        .where(log.c.comment.in_(numbers), not_erased)
        .where(log.c.action == "reject", ~log.c.on_platform)
        .where(statements.c.number.is_(None) | statements.c.text.is_not(None))
    )
    return scope.execute(query.order_by(log.c.comment, log.c.revision)).mappings().all()
