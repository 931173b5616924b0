from collections.abc import Sequence
from typing import NamedTuple

from app.access.schemas import Key
from app.errors import Conflict
from app.queue.changes import Changes
from app.queue.comments.repository import load, lock_by_id
from app.queue.comments.schemas import Comment
from app.queue.comments.service import UnknownCommentError, shown_to, unless_erased
from app.queue.comments.state import State
from app.queue.decisions.repository import insert_notes, standing_decisions
from app.queue.fields import Status
from app.queue.sync.schemas import SyncRequest
from app.queue.waiting import end_checks
from app.sites.scope import Scope


class Reported(NamedTuple):
    """The status that the platform shows for a locked comment."""

    state: State
    status: Status
    automatic: bool = False
    reason: str | None = None

    @property
    def is_news(self) -> bool:
        """Deleting a rejected comment changes nothing: its statement and its author's record must stay."""
        return self.status != self.state.status and (self.state.status, self.status) != (
            "rejected",
            "withdrawn",
        )


def sync(scope: Scope, key: Key, id: str, request: SyncRequest) -> Comment:
    if not (state := lock_by_id(scope, [id]).get(id)):
        raise UnknownCommentError

    def as_it_is() -> Comment:
        return unless_erased(shown_to(key, load(scope, [state.number], key.filter)[0]))

    report = Reported(state, request.status, request.automatic, request.reason)
    if state.erased_at or not report.is_news:
        return as_it_is()
    if request.revision not in (None, state.revision):
        detail = f"The comment is now {state.status}, at revision {state.revision}."
        raise Conflict(detail, cause="stale", comment=as_it_is())
    adopt(scope, key.name, [report])
    return as_it_is()


def adopt(scope: Scope, actor: str, reports: Sequence[Reported]) -> None:
    """The platform's word stands, also against a claim."""
    news = [report for report in reports if report.is_news]
    if not news:
        return
    changes = Changes(actor, on_platform=True)
    standing = standing_decisions(scope, [report.state.number for report in news])
    for state, status, automatic, reason in news:
        if state.status == "withdrawn":
            # It comes back as it left, so that an old decision does not count as a new one by staff.
            earlier = standing.get(state.number)
            changes.add(state, "reopen", earlier["status"] if earlier else "pending", state.decided_revision)
        if status == state.status:
            continue
        state.claimed_by = state.claimed_until = None
        if status == "withdrawn":
            changes.add(state, "withdraw", status, state.decided_revision)
        elif status == "pending":
            changes.add(state, "reopen", status)
        else:
            changes.decide(state, "approve" if status == "approved" else "reject", automatic=automatic)
            insert_notes(scope, [state], {"reason": reason})
    changes.write(scope)
    end_checks(scope, [report.state for report in news if not report.automatic])
