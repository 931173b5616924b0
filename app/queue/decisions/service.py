from collections.abc import Mapping

from sqlalchemy import Connection, RowMapping

from app.access.schemas import Key
from app.errors import Conflict, NotFound
from app.queue.changes import Changes
from app.queue.comments.repository import load, lock_by_id
from app.queue.comments.schemas import Comment
from app.queue.comments.service import UnknownCommentError, unless_erased
from app.queue.comments.state import State
from app.queue.decisions import repository
from app.queue.decisions.schemas import Cause, DecisionRequest, Outcome, Skipped, UndoRequest, Verdict


def decide_one(connection: Connection, key: Key, id: str, request: DecisionRequest, filter: str) -> Comment:
    outcome = decide(connection, key, {id: request.revision}, request, filter)
    if outcome.comments:
        return outcome.comments[0]
    (skipped,) = outcome.skipped
    if skipped.comment is None:
        raise UnknownCommentError
    comment = unless_erased(skipped.comment)
    if skipped.cause == "claimed" and comment.claim:
        detail = f"{comment.claim.holder} holds this comment until deciding it, giving it back or timing out."
    else:
        detail = f"The comment is now {comment.status}, at revision {comment.revision}. Look at it again."
    raise Conflict(detail, cause=skipped.cause, comment=comment)


def decide(
    connection: Connection, key: Key, seen: Mapping[str, int], verdict: Verdict, filter: str
) -> Outcome:
    """`seen` has the revision of each comment that the moderator looked at."""
    states = lock_by_id(connection, seen.keys())
    standing = repository.standing_decisions(connection, [state.number for state in states.values()])
    note = {"reason": verdict.reason or None, "statement": verdict.model_dump()["statement"]}
    changes = Changes(key.name, filter)
    causes: dict[str, Cause] = {}
    decided, earlier_bulk = [], None
    for id, revision in seen.items():
        if not (state := states.get(id)):
            causes[id] = "missing"
        elif (earlier := standing.get(state.number)) and _repeats(
            earlier, state, key, revision, verdict, note
        ):
            earlier_bulk = earlier["bulk"]
        elif cause := _obstacle(state, revision):
            causes[id] = cause
        elif state.holder(changes.at) not in (None, key.name):
            causes[id] = "claimed"
        else:
            changes.decide(state, verdict.action)
            decided.append(state)
    repository.insert_notes(connection, decided, note)
    changes.write(connection)
    return _outcome(connection, changes.bulk if decided else earlier_bulk, seen, states, causes, filter)


def undo(connection: Connection, key: Key, request: UndoRequest, filter: str) -> Outcome:
    """Put each comment back as it was before its decision: pending, or under the decision before that."""
    seen = {comment.id: comment.revision for comment in request.comments or []}
    if request.bulk and not (seen := repository.revisions_made_by(connection, request.bulk)):
        raise NotFound("No decision belongs to this bulk. A decision's reply and the log name its bulk.")
    states = lock_by_id(connection, seen.keys())
    numbers = [state.number for state in states.values()]
    standing = repository.standing_decisions(connection, numbers)
    undone = repository.just_undone_by(connection, numbers, key.name)
    changes = Changes(key.name, filter)
    causes: dict[str, Cause] = {}
    for id, revision in seen.items():
        if not (state := states.get(id)):
            causes[id] = "missing"
        elif state.number in undone and revision == state.revision - 1:
            continue
        elif cause := _obstacle(state, revision):
            causes[id] = cause
        elif decision := standing.get(state.number):
            changes.add(state, "undo", decision["previous_status"], decision["previous_decided_revision"])
        else:
            causes[id] = "undecided"
    changes.write(connection)
    return _outcome(connection, None, seen, states, causes, filter)


def _repeats(
    earlier: RowMapping, state: State, key: Key, revision: int, verdict: Verdict, note: Mapping[str, object]
) -> bool:
    """Whether this is the caller's own latest decision again: a retry, or the same at the new revision."""
    own = (key.name, verdict.action, False, state.revision)
    if (earlier["actor"], earlier["action"], earlier["automatic"], earlier["revision"]) != own:
        return False
    same_note = all(earlier[name] == value for name, value in note.items())
    return revision == state.revision - 1 or (revision == state.revision and same_note)


def _obstacle(state: State, revision: int) -> Cause | None:
    if state.erased_at:
        return "erased"
    return "stale" if revision != state.revision else None


def _outcome(
    connection: Connection,
    bulk: str | None,
    seen: Mapping[str, int],
    states: Mapping[str, State],
    causes: Mapping[str, Cause],
    filter: str,
) -> Outcome:
    now = {comment.id: comment for comment in load(connection, [s.number for s in states.values()], filter)}
    return Outcome(
        bulk=bulk,
        comments=[now[id] for id in seen if id not in causes],
        skipped=[Skipped(id=id, cause=cause, comment=now.get(id)) for id, cause in causes.items()],
    )
