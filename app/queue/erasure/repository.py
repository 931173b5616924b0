from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, select, update

from app.queue.comments.repository import lock, save
from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.feedback.repository import remove_feedback
from app.queue.parents.repository import forget_parents
from app.queue.signals.repository import forget_unused, lock_history
from app.queue.tables import (
    blanks,
    comments,
    feedback,
    feedback_held,
    not_erased,
    notes,
    parent_texts,
    reports,
    signals,
    texts,
)
from app.queue.triage import SIGNALS, replaced
from app.sites.scope import Scope

_STEP = 500


def some_numbers_by(scope: Scope, author: str) -> Sequence[int]:
    query = select(comments.c.number).where(comments.c.author_digest == digest(author))
    return scope.scalars(query.limit(_STEP)).all()


def lock_decided_before(scope: Scope, cutoff: datetime) -> list[State]:
    settled = comments.c.status.in_(["approved", "rejected", "withdrawn"])
    expired = settled & (comments.c.changed_at < cutoff) & not_erased
    numbers = scope.scalars(select(comments.c.number).where(scope.owns(comments), expired).limit(_STEP)).all()
    return lock(scope, comments.c.number.in_(numbers) & expired)


def blank_comments(scope: Scope, states: Sequence[State], at: datetime) -> None:
    """All that is personal about these comments, and the copies of their texts that replies carry."""
    numbers = [state.number for state in states]
    lock_history(scope)
    forget_parents(scope, {state.number: state.id for state in states})
    for table in (texts, parent_texts, notes, reports, signals):
        scope.execute(update(table).where(table.c.comment.in_(numbers)).values(blanks(table)))
    # An older database's copies have the digest of their exact text.
    quoted = _is_text_of(parent_texts.c.digest, numbers)
    scope.execute(update(parent_texts).where(quoted).values(blanks(parent_texts)))
    originals = [state.original for state in states]
    for state in states:
        state.holds, state.original = replaced(state.holds, SIGNALS), None
        state.author_digest = state.thread_digest = state.claimed_by = state.claimed_until = None
        state.erased_at = state.erased_at or at
    save(scope, states, "author_digest", "thread_digest", "erased_at", "holds", "original")
    forget_unused(scope, originals)


def forget_texts(scope: Scope, numbers: Sequence[int]) -> int:
    """Drop even the digests by which these comments' texts are known. Counts the feedback that had one."""
    copies = remove_feedback(scope, _is_text_of(feedback.c.text_digest, numbers), {"erased": True})
    scope.execute(update(texts).where(texts.c.comment.in_(numbers)).values(digest=None))
    scope.execute(update(reports).where(reports.c.comment.in_(numbers)).values(fingerprint=None))
    return copies


def blank_reports_by(scope: Scope, reporter: str) -> int:
    statement = update(reports).where(reports.c.reporter_digest == digest(reporter))
    return scope.execute(statement.values(blanks(reports))).rowcount


def erase_feedback(scope: Scope, client_token: str) -> int:
    return remove_feedback(scope, feedback.c.token_digest == digest(client_token), {"erased": True})


def expire_feedback(scope: Scope, cutoff: datetime) -> int:
    due = (
        select(feedback.c.number)
        .where(scope.owns(feedback), feedback_held, feedback.c.received_at < cutoff)
        .limit(_STEP)
    )
    return scope.execute(update(feedback).where(feedback.c.number.in_(due)).values(blanks(feedback))).rowcount


def _is_text_of(text_digest: ColumnElement[bytes], numbers: Sequence[int]) -> ColumnElement[bool]:
    return text_digest.in_(select(texts.c.digest).where(texts.c.comment.in_(numbers)))
