from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from app.access.repository import list_keys
from app.access.roles import Role
from app.access.schemas import Key
from app.access.service import CONFIGURED_ADMIN
from app.queue.cases import repository
from app.queue.cases.schemas import CaseOutcome
from app.queue.comments.repository import open_cases
from app.queue.comments.state import State
from app.queue.documents.rendering import write_letter
from app.queue.fields import CASE_KINDS, CaseKind
from app.queue.statements.composing import Basis, grounds_of
from app.queue.triage import replaced
from app.queue.waiting import save_waiting
from app.sites.scope import Scope

_OUTCOMES: dict[tuple[CaseKind, str], CaseOutcome] = {
    ("appeal", "approved"): "overturned",
    ("appeal", "rejected"): "confirmed",
    ("notice", "approved"): "kept",
    ("notice", "rejected"): "removed",
}


def file_case(scope: Scope, kind: CaseKind, state: State, at: datetime, fields: Mapping[str, object]) -> None:
    """The comment keeps its status: an appeal must not publish it, nor a notice take it down unread."""
    repository.insert_case(scope, kind, state, at, fields)
    _mark_waiting(scope, [state])


def answer_cases(scope: Scope, decided: Iterable[State], at: datetime, bases: Mapping[int, Basis]) -> None:
    """With the decision that a person has just made on each comment, and its basis."""
    if not (states := [state for state in decided if state.under_review]):
        return
    cases = open_cases(scope, [state.number for state in states])
    rules, rows = scope.policy.house_rules, []
    for state in states:
        basis = bases[state.number]
        for case in cases[state.number]:
            outcome = _outcome(case["kind"], case["revision"], state)
            text = write_letter(
                rules.language,
                f"answer_to_{case['kind']}",
                case=case,
                outcome=outcome,
                grounds=grounds_of(rules, basis),
                remark=basis.remark,
            )
            answer = {"revision": state.revision, "at": at, "outcome": outcome, "text": text}
            rows.append({"case": case["number"], "comment": state.number, **answer})
    if rows:
        repository.insert_answers(scope, rows)
    _mark_waiting(scope, states)


def reopen_cases(scope: Scope, undone: Sequence[tuple[State, int]]) -> None:
    """Those that were answered by the decisions at these revisions."""
    if undone:
        numbers = repository.undo_answers(scope, {state.number: revision for state, revision in undone})
        _mark_waiting(scope, [state for state, _ in undone if state.number in numbers])


def recused_from(scope: Scope, key: Key) -> Collection[int]:
    """The comments whose appeal is for a colleague, since this moderator rejected them."""
    appealed = repository.appealed_against(scope, key.name)
    return appealed if appealed and _has_colleague(scope, key) else ()


def _outcome(kind: CaseKind, filed_at_revision: int, state: State) -> CaseOutcome:
    # Approving a later text clears neither the one that was rejected nor the one that the notice was about.
    if state.status == "approved" and filed_at_revision < state.text_revision:
        return "edited"
    return _OUTCOMES.get((kind, state.status), "withdrawn")


def _has_colleague(scope: Scope, key: Key) -> bool:
    """Every installation has an admin. One who never moderates would leave appeals waiting for ever."""
    return any(
        other.role is Role.MODERATOR
        or (other.role is Role.ADMIN and repository.has_decided(scope, other.name))
        for other in (*list_keys(scope.connection), CONFIGURED_ADMIN)
        if other.name != key.name and other.works_on(scope.site)
    )


def _mark_waiting(scope: Scope, states: Sequence[State]) -> None:
    cases = open_cases(scope, [state.number for state in states])
    for state in states:
        state.holds = replaced(state.holds, CASE_KINDS, [case["kind"] for case in cases[state.number]])
    save_waiting(scope, states)
