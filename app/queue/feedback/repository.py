from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Row,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    tuple_,
    update,
)

from app.db.columns import now
from app.queue.digests import digest, digest_if_given
from app.queue.fields import Status
from app.queue.ranking.assessment import Assessment
from app.queue.tables import blanks, feedback, feedback_held, feedback_scores
from app.sites.scope import Scope

_own_scores = feedback_scores.c.feedback == feedback.c.number


def store_feedback(
    scope: Scope, sent_by: str, text: str, status: Status, token: str | None, assessment: Assessment
) -> None:
    token_digest = digest_if_given(token)
    if token_digest:
        query = select(feedback.c.number, feedback.c.erased).where(feedback.c.token_digest == token_digest)
        if earlier := scope.execute(query.with_for_update()).first():
            if earlier.erased:
                return
            remove_feedback(scope, feedback.c.number == earlier.number, {"token_digest": None})
    values = {"status": status, "sent_by": sent_by, "received_at": now(), "erased": False}
    values["approvable"] = not assessment.doubts
    personal = {
        "text": text,
        "text_digest": digest(text),
        "client_token": token,
        "token_digest": token_digest,
    }
    statement = insert(feedback).values(values | personal).returning(feedback.c.number)
    _insert_scores(scope, {scope.execute(statement).scalar_one(): assessment})


def remove_feedback(scope: Scope, which: ColumnElement[bool], mark: Mapping[str, object]) -> int:
    """Blank it, and take it out of the statistics."""
    statement = update(feedback).where(which, ~feedback.c.erased).values({**blanks(feedback), **mark})
    numbers = scope.scalars(statement.returning(feedback.c.number)).all()
    if numbers:
        scope.execute(delete(feedback_scores).where(feedback_scores.c.feedback.in_(numbers)))
    return len(numbers)


def is_unscored(filters: Collection[str]) -> ColumnElement[bool]:
    scored = select(func.count()).where(_own_scores, feedback_scores.c.filter.in_(filters))
    return scored.scalar_subquery() < len(filters)


def is_outdated(versions: Mapping[str, str]) -> ColumnElement[bool]:
    other_version = tuple_(*feedback_scores.c["filter", "version"]).not_in(list(versions.items()))
    return exists().where(_own_scores, other_version)


def find_texts(scope: Scope, after: int, limit: int, which: ColumnElement[bool]) -> dict[int, str]:
    return {row.number: row.text for row in held_after(scope, after, limit, which)}


def held_after(scope: Scope, after: int, limit: int, *which: ColumnElement[bool]) -> Sequence[Row[Any]]:
    query = select(feedback).where(scope.owns(feedback), feedback.c.number > after, feedback_held, *which)
    return scope.execute(query.order_by(feedback.c.number).limit(limit)).all()


def replace_scores(scope: Scope, assessed: Mapping[int, Assessment]) -> int:
    """Leaves out what was erased or replaced meanwhile, which must not return to the statistics."""
    query = select(feedback.c.number).where(feedback.c.number.in_(assessed), feedback_held)
    numbers = scope.scalars(query.order_by(feedback.c.number).with_for_update()).all()
    if numbers:
        scope.execute(delete(feedback_scores).where(feedback_scores.c.feedback.in_(numbers)))
        _insert_scores(scope, {number: assessed[number] for number in numbers})
        flags = [{"which": number, "approvable": not assessed[number].doubts} for number in numbers]
        scope.execute(update(feedback).where(feedback.c.number == bindparam("which")), flags)
    return len(numbers)


def _insert_scores(scope: Scope, assessed: Mapping[int, Assessment]) -> None:
    scores = [
        {"feedback": number, "filter": name, "version": result.version, "score": result.score}
        for number, assessment in assessed.items()
        for name, result in assessment.results.items()
    ]
    scope.execute(insert(feedback_scores), scores)
