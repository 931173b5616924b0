from app.access.schemas import Key
from app.queue.changes import Changes
from app.queue.comments.repository import lock_by_id, save
from app.queue.comments.schemas import Comment
from app.queue.comments.service import read_comment
from app.queue.ranking.repository import reposition
from app.queue.reports.repository import insert_report
from app.queue.reports.schemas import ReportRequest
from app.sites.scope import Scope


def report(scope: Scope, key: Key, id: str, request: ReportRequest) -> Comment:
    state = lock_by_id(scope, [id]).get(id)
    changes = Changes(key.name)
    if state and not state.erased_at and insert_report(scope, state.number, request, changes.at):
        state.reports += 1
        save(scope, [state], "reports")
        reposition(scope, state)
        if state.status == "approved":
            changes.add(state, "reopen", "pending")
            changes.write(scope)
    return read_comment(scope, id, key.filter)
