from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import RowMapping

from app.access.schemas import Key
from app.errors import Conflict, Unprocessable
from app.queue.cases.service import answer_cases, recused_from, reopen_cases
from app.queue.changes import Changes, new_bulk
from app.queue.comments.repository import load, lock_by_id
from app.queue.comments.schemas import Comment
from app.queue.comments.service import UnknownCommentError, unless_erased
from app.queue.comments.state import State
from app.queue.decisions import repository
from app.queue.decisions.bulk_names import is_same_request
from app.queue.decisions.schemas import Cause, DecisionRequest, Outcome, Skipped, Verdict
from app.queue.statements.composing import Basis
from app.queue.statements.service import upholding
from app.queue.waiting import end_checks, hold_unseen_threats
from app.sites.house_rules import HouseRules
from app.sites.scope import Scope


def decide_one(scope: Scope, key: Key, id: str, request: DecisionRequest, filter: str) -> Comment:
    outcome = decide(scope, key, {id: request.revision}, request, filter, new_bulk())
    if decided := outcome.comments or outcome.unchanged:
        return decided[0]
    (skipped,) = outcome.skipped
    if skipped.comment is None:
        raise UnknownCommentError
    comment = unless_erased(skipped.comment)
    if skipped.cause == "claimed" and comment.claim:
        detail = f"{comment.claim.holder} holds this comment until deciding it, giving it back or timing out."
    elif skipped.cause == "recused":
        detail = "You rejected this comment, so its appeal is for a colleague."
    elif skipped.cause == "withdrawn":
        detail = "The comment was deleted on the platform, so there is nothing to decide."
    else:
        detail = f"The comment is now {comment.status}, at revision {comment.revision}. Look at it again."
    raise Conflict(detail, cause=skipped.cause, comment=comment)


def decide(
    scope: Scope, key: Key, seen: Mapping[str, int], verdict: Verdict, filter: str, bulk: str
) -> Outcome:
    """`seen` has the revision of each comment that the moderator looked at."""
    states = lock_by_id(scope, seen.keys())
    standing = repository.standing_decisions(scope, [state.number for state in states.values()])
    rules = scope.policy.house_rules
    reason = _whole_reason(rules, verdict)
    basis = Basis.of(rules, reason, verdict.statement)
    note = {
        "reason": reason,
        "statement": verdict.model_dump()["statement"],
        "private_note": verdict.private_note or None,
    }
    recused = recused_from(scope, key) if any(state.under_review for state in states.values()) else ()
    first_try = next(
        (entry["bulk"] for entry in standing.values() if is_same_request(entry["bulk"], bulk)), None
    )
    changes = Changes(key.name, filter, first_try or bulk)
    causes: dict[str, Cause] = {}
    bases: dict[int, Basis] = {}
    decided, unchanged = [], set()
    for id, revision in seen.items():
        if not (state := states.get(id)):
            causes[id] = "missing"
        elif (earlier := standing.get(state.number)) and _repeats(
            earlier, state, key, revision, verdict, note
        ):
            if earlier["bulk"] != first_try:
                unchanged.add(id)
        elif cause := _obstacle(state, revision, answering=state.under_review):
            causes[id] = cause
        elif state.number in recused:
            causes[id] = "recused"
        elif state.holder(changes.at) not in (None, key.name):
            causes[id] = "claimed"
        else:
            bases[state.number] = upholding(rules, basis, earlier)
            if state.status == "withdrawn":
                changes.answer(state)
            else:
                changes.decide(state, verdict.action, basis=bases[state.number])
            decided.append(state)
    repository.insert_notes(scope, decided, note)
    changes.write(scope)
    end_checks(scope, decided)
    answer_cases(scope, decided, changes.at, bases)
    any_applied = len(causes) + len(unchanged) < len(seen)
    return _outcome(scope, changes.bulk if any_applied else None, seen, states, causes, filter, unchanged)


def undo(scope: Scope, key: Key, seen: Mapping[str, int], filter: str) -> Outcome:
    """Put each comment back as it was before its decision: pending, or under the decision before that.

    A decision that stands can be named by the revision that it made, whatever was done and undone since.
    """
    states = lock_by_id(scope, seen.keys())
    numbers = [state.number for state in states.values()]
    standing = repository.standing_decisions(scope, numbers)
    undone = repository.just_undone_by(scope, numbers, key.name)
    changes = Changes(key.name, filter)
    taken_back = []
    causes: dict[str, Cause] = {}
    for id, revision in seen.items():
        if not (state := states.get(id)):
            causes[id] = "missing"
        elif state.number in undone and revision in (state.revision - 1, undone[state.number]):
            continue
        elif cause := _obstacle(state, state.revision if revision == state.decided_revision else revision):
            causes[id] = cause
        elif decision := standing.get(state.number):
            changes.add(state, "undo", decision["previous_status"], decision["previous_decided_revision"])
            taken_back.append((state, decision["revision"]))
        else:
            causes[id] = "undecided"
    changes.write(scope)
    reopen_cases(scope, taken_back)
    _return_threats(scope, [state for state, _ in taken_back if state.threat])
    return _outcome(scope, None, seen, states, causes, filter)


def _return_threats(scope: Scope, threats: Sequence[State]) -> None:
    """Where an undo has brought back an automatic rejection, a person's decision is missing again."""
    standing = repository.standing_decisions(scope, [state.number for state in threats])
    automatic = {
        number for number, entry in standing.items() if entry["automatic"] and not entry["on_platform"]
    }
    hold_unseen_threats(scope, [state for state in threats if state.number in automatic])


def _whole_reason(rules: HouseRules, verdict: Verdict) -> str | None:
    """The house rule's name comes first, so that a platform that shows only the reason shows both."""
    if not verdict.house_rule:
        return verdict.reason or None
    if not (rule := rules.named(verdict.house_rule)):
        names = [rule.name for rule in (*rules.rules, rules.general)]
        detail = f"There is no house rule {verdict.house_rule!r}. Choose one of: {', '.join(names)}."
        raise Unprocessable(detail, house_rules=names)
    return ": ".join(filter(None, (rule.name, verdict.reason)))


def _repeats(
    earlier: RowMapping, state: State, key: Key, revision: int, verdict: Verdict, note: Mapping[str, object]
) -> bool:
    """Whether this is the caller's own latest decision again: a retry, or the same at the new revision."""
    own = (key.name, verdict.action, False, state.revision)
    if (earlier["actor"], earlier["action"], earlier["automatic"], earlier["revision"]) != own:
        return False
    same_note = all(earlier[name] == value for name, value in note.items())
    return revision == state.revision - 1 or (revision == state.revision and same_note)


def _obstacle(state: State, revision: int, *, answering: bool = False) -> Cause | None:
    if state.erased_at:
        return "erased"
    if state.status == "withdrawn" and not answering:
        return "withdrawn"
    return "stale" if revision != state.revision else None


def _outcome(
    scope: Scope,
    bulk: str | None,
    seen: Mapping[str, int],
    states: Mapping[str, State],
    causes: Mapping[str, Cause],
    filter: str,
    unchanged: Collection[str] = (),
) -> Outcome:
    now = {comment.id: comment for comment in load(scope, [s.number for s in states.values()], filter)}
    return Outcome(
        bulk=bulk,
        comments=[now[id] for id in seen if id not in causes and id not in unchanged],
        unchanged=[now[id] for id in seen if id in unchanged],
        skipped=[Skipped(id=id, cause=cause, comment=now.get(id)) for id, cause in causes.items()],
    )
