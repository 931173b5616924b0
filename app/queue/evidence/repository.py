from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import RowMapping, insert, select

from app.queue.tables import comments, legal_holds, texts
from app.sites.scope import Scope


def insert_hold(scope: Scope, number: int, at: datetime, fields: Mapping[str, object]) -> None:
    scope.execute(insert(legal_holds), {"comment": number, "at": at, **fields})


def numbers_on_hold(scope: Scope, limit: int) -> Sequence[int]:
    query = select(comments.c.number).where(scope.owns(comments), comments.c.legal_hold)
    return scope.scalars(query.order_by(comments.c.number).limit(limit)).all()


def texts_of(scope: Scope, number: int) -> Sequence[RowMapping]:
    query = select(texts).where(texts.c.comment == number, texts.c.text.is_not(None))
    return scope.execute(query.order_by(texts.c.revision)).mappings().all()
