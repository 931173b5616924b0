from collections.abc import Sequence

from app.queue.comments.repository import load
from app.queue.comments.service import number_of, unless_erased
from app.queue.context.repository import author_record, earlier_texts
from app.queue.context.schemas import Context, History
from app.queue.log.repository import entries_of
from app.queue.marks.repository import find_mark
from app.queue.reports.repository import reports_on
from app.sites.scope import Scope


def read_context(scope: Scope, comment_id: str, filter: str) -> Context:
    (history,) = read_histories(scope, [number_of(scope, comment_id)], filter)
    comment = unless_erased(history.comment)
    mark = find_mark(scope, comment.author) if comment.author else None
    return Context(**dict(history), author_record=author_record(scope, comment), author_mark=mark)


def read_histories(scope: Scope, numbers: Sequence[int], filter: str | None) -> list[History]:
    earlier = earlier_texts(scope, numbers)
    reports = reports_on(scope, numbers)
    entries = entries_of(scope, numbers)
    return [
        History(comment=comment, earlier_texts=earlier[number], reports=reports[number], log=entries[number])
        for number, comment in zip(numbers, load(scope, numbers, filter), strict=True)
    ]
