from typing import Any

from sqlalchemy import Row

from app.access.schemas import Key
from app.queue.changes import Changes
from app.queue.comments.repository import lock_by_id, save
from app.queue.comments.schemas import Comment
from app.queue.comments.service import read_comment, shown_to
from app.queue.comments.state import State
from app.queue.ranking.repository import reposition
from app.queue.reports.repository import earlier_reports, insert_report
from app.queue.reports.schemas import ReportRequest
from app.sites.scope import Scope

# So that no single reader can keep a comment off the site by thinking up reasons.
_MOST_REOPENINGS = 3


def report(scope: Scope, key: Key, id: str, request: ReportRequest) -> Comment:
    state = lock_by_id(scope, [id]).get(id)
    if state and not state.erased_at:
        _file(scope, Changes(key.name), state, request)
    return shown_to(key, read_comment(scope, id, key.filter))


def _file(scope: Scope, changes: Changes, state: State, request: ReportRequest) -> None:
    earlier = earlier_reports(scope, state, request.reporter)
    if any(_repeats(request, filed) for filed in earlier):
        return
    insert_report(scope, state.number, request, changes.at, first=not earlier)
    if not earlier:
        state.reports += 1
        save(scope, [state], "reports")
        reposition(scope, state)
    if state.status == "approved" and sum(filed.reopened for filed in earlier) < _MOST_REOPENINGS:
        changes.add(state, "reopen", "pending")
        changes.write(scope)


def _repeats(request: ReportRequest, filed: Row[Any]) -> bool:
    """Nothing tells an erased reader's retry from a new report, and a retry must not bring them back."""
    erased = filed.reporter is None
    return erased or (filed.on_this_text and _words(request.reason) in ([], _words(filed.reason)))


def _words(reason: str | None) -> list[str]:
    return (reason or "").casefold().split()
