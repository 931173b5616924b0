from sqlalchemy import RowMapping, select

from app.queue.tables import comments, decisions_statement, log, standing_decision, statements
from app.sites.scope import Scope


def standing_rejection(scope: Scope, number: int) -> RowMapping | None:
    query = (
        select(*log.c["revision", "at"], statements.c.appealable)
        .join_from(comments, log, standing_decision)
        .outerjoin(statements, decisions_statement)
        .where(comments.c.number == number, comments.c.status == "rejected")
    )
    return scope.execute(query).mappings().first()
