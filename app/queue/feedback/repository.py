from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from app.db.columns import now
from app.queue.digests import digest, digest_if_given
from app.queue.fields import Status
from app.queue.ranking.assessment import Assessment
from app.queue.tables import blanks, feedback, feedback_scores


def store_feedback(
    connection: Connection, sent_by: str, text: str, status: Status, token: str | None, assessment: Assessment
) -> None:
    token_digest = digest_if_given(token)
    if token_digest:
        query = select(feedback.c.number, feedback.c.erased).where(feedback.c.token_digest == token_digest)
        if earlier := connection.execute(query.with_for_update()).first():
            if earlier.erased:
                return
            remove_feedback(connection, feedback.c.number == earlier.number, {"token_digest": None})
    values = {"status": status, "sent_by": sent_by, "received_at": now(), "erased": False}
    values["approvable"] = assessment.flags["approvable"]
    personal = {
        "text": text,
        "text_digest": digest(text),
        "client_token": token,
        "token_digest": token_digest,
    }
    number = connection.scalar(insert(feedback).values(values | personal).returning(feedback.c.number))
    scores = [
        {"feedback": number, "filter": name, "version": result.version, "score": result.score}
        for name, result in assessment.results.items()
    ]
    connection.execute(insert(feedback_scores), scores)


def remove_feedback(connection: Connection, which: ColumnElement[bool], mark: Mapping[str, object]) -> int:
    """Blank it, and take it out of the statistics."""
    statement = update(feedback).where(which, ~feedback.c.erased).values({**blanks(feedback), **mark})
    numbers = connection.scalars(statement.returning(feedback.c.number)).all()
    if numbers:
        connection.execute(delete(feedback_scores).where(feedback_scores.c.feedback.in_(numbers)))
    return len(numbers)
