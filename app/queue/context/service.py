from collections.abc import Sequence

from sqlalchemy import Connection

from app.queue.comments.repository import load
from app.queue.comments.service import number_of, unless_erased
from app.queue.context.repository import author_record, earlier_texts
from app.queue.context.schemas import Context, History
from app.queue.log.repository import entries_of
from app.queue.reports.repository import reports_on


def read_context(connection: Connection, comment_id: str, filter: str) -> Context:
    (history,) = read_histories(connection, [number_of(connection, comment_id)], filter)
    comment = unless_erased(history.comment)
    return Context(**dict(history), author_record=author_record(connection, comment))


def read_histories(connection: Connection, numbers: Sequence[int], filter: str | None) -> list[History]:
    earlier = earlier_texts(connection, numbers)
    reports = reports_on(connection, numbers)
    entries = entries_of(connection, numbers)
    return [
        History(comment=comment, earlier_texts=earlier[number], reports=reports[number], log=entries[number])
        for number, comment in zip(numbers, load(connection, numbers, filter), strict=True)
    ]
