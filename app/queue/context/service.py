from collections.abc import Sequence

from app.queue.cases.repository import cases_on
from app.queue.cases.schemas import AnonymousNotice, Appeal, Notice
from app.queue.comments.repository import load
from app.queue.comments.service import number_of, unless_erased
from app.queue.context.repository import author_record, earlier_texts, hold_changes, private_notes
from app.queue.context.schemas import Context, History
from app.queue.log.repository import entries_of
from app.queue.marks.repository import find_mark
from app.queue.reports.repository import reports_on
from app.queue.statements.service import statements_of
from app.sites.scope import Scope


def read_context(scope: Scope, comment_id: str, filter: str) -> Context:
    number = number_of(scope, comment_id)
    (history,) = read_histories(scope, [number], filter)
    comment = unless_erased(history.comment)
    mark = find_mark(scope, comment.author) if comment.author else None
    notices = [Notice(**case) for case in cases_on(scope, [number], "notice")[number]]
    return Context(
        **dict(history) | {"notices": notices},
        private_notes=private_notes(scope, [number]),
        author_record=author_record(scope, comment),
        author_mark=mark,
    )


def read_histories(scope: Scope, numbers: Sequence[int], filter: str | None) -> list[History]:
    earlier = earlier_texts(scope, numbers)
    reports = reports_on(scope, numbers)
    entries = entries_of(scope, numbers)
    statements = statements_of(scope, numbers)
    appeals, notices = cases_on(scope, numbers, "appeal"), cases_on(scope, numbers, "notice")
    holds = hold_changes(scope, numbers)
    return [
        History(
            comment=comment,
            earlier_texts=earlier[number],
            reports=reports[number],
            log=entries[number],
            statements=statements[number],
            appeals=[Appeal(**case) for case in appeals[number]],
            notices=[AnonymousNotice(**case) for case in notices[number]],
            legal_holds=holds[number],
        )
        for number, comment in zip(numbers, load(scope, numbers, filter), strict=True)
    ]
